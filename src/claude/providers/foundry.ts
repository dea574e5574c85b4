import { exec } from 'node:child_process'
import { promisify } from 'node:util'
import { AnthropicFoundry } from '@anthropic-ai/foundry-sdk'
import { logIn, SIGN_IN_TIMEOUT_MS, type Cloud, type CloudOptions } from './cloud.js'
import { anthropicId } from '../models.js'
import { firstOf, labelIn, urlIn, type Variables } from './variables.js'

// The GitHub token behind azure/login lasts five minutes, and the CLI needs it for each new scope (Azure/azure-cli#28708).
const REMEDY =
  'Run azure/login just before this step, as its sign-in expires in five minutes. Or run "az login", or set ANTHROPIC_FOUNDRY_API_KEY.'

// azure/login sets no variable: it leaves the Azure CLI signed in.
const TOKEN_COMMAND =
  'az account get-access-token --scope https://ai.azure.com/.default --query accessToken --output tsv'

export async function signIn({ variables, baseUrl, secrets }: CloudOptions): Promise<Cloud> {
  const baseURL =
    baseUrl ??
    urlIn(variables, 'ANTHROPIC_FOUNDRY_BASE_URL') ??
    `https://${labelIn(variables, ['ANTHROPIC_FOUNDRY_RESOURCE'], 'my-resource')}.services.ai.azure.com/anthropic`
  const apiKey = firstOf(variables, 'ANTHROPIC_FOUNDRY_API_KEY')
  const login = await logIn(REMEDY, async () => {
    const token = apiKey ?? firstOf(variables, 'ANTHROPIC_FOUNDRY_AUTH_TOKEN') ?? (await cliToken(variables))
    secrets.add(token)
    return { token }
  })
  const credentials = apiKey ? { apiKey } : { azureADTokenProvider: async () => login.current.token }
  return {
    name: 'Foundry',
    endpoint: `foundry ${baseURL}`,
    login,
    accessRemedy:
      'Check ANTHROPIC_FOUNDRY_API_KEY, or that the Azure sign-in outlasts the run and has the role Cognitive Services User on the resource.',
    bearerToken: apiKey ? undefined : () => login.current.token,
    modelId: anthropicId,
    createClient: (shared) => new AnthropicFoundry({ ...shared, ...credentials, baseURL, resource: null }),
  }
}

async function cliToken(variables: Variables): Promise<string> {
  // On Windows `az` is a script, which needs a shell, and the shell would prefer one in the repository.
  const env = { ...variables, NoDefaultCurrentDirectoryInExePath: '1' }
  const { stdout } = await promisify(exec)(TOKEN_COMMAND, { env, timeout: SIGN_IN_TIMEOUT_MS })
  if (!stdout.trim()) throw new Error('az printed no token')
  return stdout.trim()
}
