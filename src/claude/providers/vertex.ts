import { AnthropicVertex } from '@anthropic-ai/vertex-sdk'
import { GoogleAuth, type AuthClient } from 'google-auth-library'
import { logIn, VERSION_2023, type Cloud, type CloudOptions } from './cloud.js'
import { vertexId } from '../models.js'
import { firstOf, labelIn, urlIn } from './variables.js'

const REMEDY =
  'Run google-github-actions/auth or "gcloud auth application-default login" first, or set GOOGLE_APPLICATION_CREDENTIALS.'

export async function signIn(options: CloudOptions): Promise<Cloud> {
  const { variables, secrets } = options
  const baseURL = options.baseUrl ?? urlIn(variables, 'ANTHROPIC_VERTEX_BASE_URL')
  const region = labelIn(variables, ['CLOUD_ML_REGION'], 'global or us-east5')
  const projectId = firstOf(
    variables,
    'ANTHROPIC_VERTEX_PROJECT_ID',
    'GOOGLE_CLOUD_PROJECT',
    'GCLOUD_PROJECT',
  )
  if (!projectId) throw new Error('Set ANTHROPIC_VERTEX_PROJECT_ID to the id of the Google Cloud project.')
  const login = await logIn(REMEDY, async () => {
    const headers = await authHeaders(options, projectId)
    const token = headers.get('authorization')?.replace('Bearer ', '')
    if (token) secrets.add(token)
    return headers
  })
  // Without an `authClient` the client would search for credentials by itself.
  const authClient = { getRequestHeaders: async () => login.current } as AuthClient
  return {
    name: 'Vertex AI',
    endpoint: `vertex ${region} ${baseURL ?? ''}`,
    isRegional: region !== 'global',
    login,
    accessRemedy: `Check that the Google credentials outlast the run and have the role aiplatform.user in ${projectId}, and that the model is enabled in Model Garden.`,
    modelId: vertexId,
    apiVersion: (version) => (version === VERSION_2023 ? 'vertex-2023-10-16' : version),
    createClient: (shared) => new AnthropicVertex({ ...shared, baseURL, region, projectId, authClient }),
  }
}

async function authHeaders({ variables, fetch }: CloudOptions, projectId: string): Promise<Headers> {
  const token = firstOf(variables, 'CLOUDSDK_AUTH_ACCESS_TOKEN')
  if (token) return new Headers({ authorization: `Bearer ${token}` })
  return new GoogleAuth({
    projectId,
    scopes: 'https://www.googleapis.com/auth/cloud-platform',
    clientOptions: { transporterOptions: { fetchImplementation: fetch } },
  }).getRequestHeaders()
}
