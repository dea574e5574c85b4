import { json } from 'node:stream/consumers'
import { answer } from '../app.js'

const { question } = await json(process.stdin)
console.log(await answer(question))
