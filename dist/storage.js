import { storage } from './bundle.js'

await storage()
