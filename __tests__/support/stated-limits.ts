/** The manual says that an outage stops a run "within a few minutes". These are the bounds for each kind. */
export const STATED_SECONDS = {
  outage: 180,
  hungCalls: 600,
  silence: 150,
}
