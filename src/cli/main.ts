import { Command, CommanderError, InvalidArgumentError, Option } from 'commander'
import { InputError, messageOf } from '../input/faults.js'
import { readManifest } from '../input/manifest.js'
import { accept } from './accept.js'
import { audit } from './audit.js'
import { check } from './check.js'
import { compare } from './compare.js'
import { addSettingFlags, collect, notEmpty, refuseRepeatedFlags } from './flags.js'
import { generate } from './generate.js'
import { improve } from './improve.js'
import { init, PLACEHOLDER_ACTION } from './init.js'
import { report, REPORT_FORMATS } from './report.js'
import { run } from './run.js'
import { EXIT_CODES, say } from './terminal.js'

const MAX_GENERATED = 1000

export async function main(): Promise<void> {
  // A reader such as `head` may close the pipe early.
  process.stdout.on('error', () => {})
  try {
    await program().parseAsync()
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT_CODES.badInput
    else {
      say(messageOf(error))
      process.exitCode = error instanceof InputError ? EXIT_CODES.badInput : EXIT_CODES.incomplete
    }
  }
}

function program(): Command {
  const root = new Command('dualgrade')
    .description("Grades a prompt's outputs twice, with a model judge and a real parser.")
    .version(readManifest().version)
    .addHelpText('after', '\nExit codes: 0 passed, 1 failed, 2 bad input or settings, 3 incomplete.')
    .exitOverride()
  const command = (usage: string, act: (...parameters: never[]) => Promise<number>): Command =>
    root.command(usage).action(async (...parameters) => {
      process.exitCode = await act(...(parameters as never[]))
    })

  command('init', init)
    .description('Write dualgrade.yml, a starter prompt and dataset, and the workflow.')
    .option('--function <file#name>', 'Call this function: app/sql.py#write_query.')
    .option('--prompt <path>', 'Adopt this prompt.')
    .option('--command [python|node|claude-code]', 'Write an adapter for a program, or adopt this command.')
    .option('--dataset <path>', 'Adopt this dataset.')
    .option('--name <name>', 'Add a suite of this name, beside those that the settings have.')
    .option(
      '--action <owner/repo@ref>',
      'The action that the workflow uses.',
      parseAction,
      PLACEHOLDER_ACTION,
    )

  command('run', run)
    .description('Run every case, grade it, and apply the gate.')
    .option('--dry-run', 'Check everything, print the prompts and estimate the cost. Needs no key.')
    .option('--failed [results.json]', 'Run only what fell short in the last run, or in that file.', notEmpty)

  command('compare', compare)
    .description('Run the same cases with several models or prompts, and compare each with the first.')
    .option('--model <id>', 'A model to try, or old=new for a program. Repeat it for several.', collect)
    .option('--prompt <path>', 'A prompt to try. Repeat it for several.', collect)
    .option('--json', 'Print the comparison as JSON.')
    .option('--dry-run', 'Check every candidate and estimate the cost. Needs no key.')

  command('check [files...]', check)
    .description('Give the syntax verdict alone, for files, standard input or stored outputs. Needs no key.')
    .option('--json', 'Print the verdicts as JSON.')

  command('generate', generate)
    .description('Have the judge model write cases, and add them to the dataset.')
    .option('--count <n>', 'How many cases.', parseCount, 10)
    .option('--description <text>', 'What the application does, and who uses it.')
    .option('--adversarial', 'Write cases that stress the prompt.')

  command('audit [results.json]', audit)
    .description("See whether the judge notices spoiled outputs, or agreed with a stored run's execution.")
    .option('--labels <field>', 'Also report agreement with the known verdicts in this field.')
    .option('--json', 'Print the audit as JSON.')

  command('improve', improve)
    .description('Propose an edit to the prompt, and test it on held-out cases.')
    .option('--write', 'Apply the edit, if it is proven.')
    .option('--proposer-model <model>', 'The model that proposes edits. Default: the judge model.')
    .option('--dry-run', 'Check everything and estimate the cost. Needs no key.')

  command('accept [results.json]', accept)
    .description('Accept the drop of the last run, or of that one, in dualgrade-accepted.yml.')
    .requiredOption('--reason <text>', 'Why the drop is meant.', notEmpty)

  const format = new Option('--format <name>', 'Default: by the extension of --output, or terminal.')
  command('report <results.json>', report)
    .description('Render stored results again. Needs no key.')
    .addOption(format.choices(REPORT_FORMATS))
    .option('--suite <a,b>', 'Of a suites.json, render only these suites.')
    .option('-o, --output <path>', 'Write to this file, not to standard output.')

  root.commands.forEach(addSettingFlags)
  root.commands.forEach(refuseRepeatedFlags)
  return root
}

function parseAction(value: string): string {
  if (/^(?:\.\/[\w./-]*|[\w.-]+\/[\w./-]+@[\w./-]+)$/.test(value)) return value
  throw new InvalidArgumentError('It must be owner/repo@ref, or a folder such as ./dualgrade.')
}

function parseCount(value: string): number {
  if (/^[1-9]\d*$/.test(value) && Number(value) <= MAX_GENERATED) return Number(value)
  throw new InvalidArgumentError(`It must be a whole number from 1 to ${MAX_GENERATED}.`)
}
