import { AnthropicBedrock } from '@anthropic-ai/bedrock-sdk'
import { FetchHttpHandler } from '@smithy/fetch-http-handler'
import { logIn, VERSION_2023, type Cloud, type CloudOptions } from './cloud.js'
import { bedrockId } from '../models.js'
import { firstOf, labelIn, urlIn } from './variables.js'

interface AwsKeys {
  accessKeyId: string
  secretAccessKey: string
  sessionToken?: string | undefined
}

const REMEDY =
  'Run aws-actions/configure-aws-credentials first, or set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, AWS_PROFILE or AWS_BEARER_TOKEN_BEDROCK.'

// The 4.6 and earlier models take only the version of 2023. An ARN that names no model may be one of them.
const TAKES_LATER_VERSIONS = /claude-[a-z]+-(4-[7-9]|[5-9])\b/

export async function signIn(options: CloudOptions): Promise<Cloud> {
  const { variables, secrets } = options
  const gateway = options.baseUrl ?? urlIn(variables, 'ANTHROPIC_BEDROCK_BASE_URL')
  const awsRegion = labelIn(variables, ['AWS_REGION', 'AWS_DEFAULT_REGION'], 'us-east-1')
  const baseURL = gateway ?? `https://bedrock-runtime.${awsRegion}.amazonaws.com`
  const apiKey = firstOf(variables, 'AWS_BEARER_TOKEN_BEDROCK') ?? null
  const login = await logIn(REMEDY, async () => {
    const keys = apiKey ? undefined : await findKeys(options, awsRegion)
    for (const secret of [apiKey, keys?.accessKeyId, keys?.secretAccessKey, keys?.sessionToken])
      if (secret) secrets.add(secret)
    return keys
  })
  // Without a resolver the client would search for credentials by itself. It is not called under `apiKey`.
  const providerChainResolver = async () => async () => login.current as AwsKeys
  return {
    name: 'Bedrock',
    endpoint: `bedrock ${awsRegion} ${baseURL}`,
    login,
    accessRemedy:
      'Check that the AWS credentials outlast the run, and allow bedrock:InvokeModel and bedrock:InvokeModelWithResponseStream on this model.',
    modelId: bedrockId,
    apiVersion: (version, id) =>
      version !== VERSION_2023 && TAKES_LATER_VERSIONS.test(id) ? version : 'bedrock-2023-05-31',
    createClient: (shared) =>
      new AnthropicBedrock({ ...shared, baseURL, awsRegion, apiKey, providerChainResolver }),
  }
}

/** Keys in variables win over a profile, as in the AWS CLI. */
async function findKeys({ variables, fetch }: CloudOptions, region: string): Promise<AwsKeys> {
  const [accessKeyId, secretAccessKey, sessionToken] = [
    'ACCESS_KEY_ID',
    'SECRET_ACCESS_KEY',
    'SESSION_TOKEN',
  ].map((name) => firstOf(variables, `AWS_${name}`))
  if (accessKeyId && secretAccessKey) return { accessKeyId, secretAccessKey, sessionToken }
  // The machine's own role must not stand in for keys that were half set.
  if (accessKeyId || secretAccessKey) throw new Error('only one of the two keys is set')
  const { defaultProvider } = await import('@aws-sdk/credential-provider-node')
  const requestHandler = new FetchHttpHandler({ customFetch: fetch })
  return defaultProvider({ ignoreCache: true, clientConfig: { region, requestHandler } })()
}
