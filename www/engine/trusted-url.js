/**
 * Makes script addresses of our own acceptable to a page that requires Trusted Types. Where the
 * page does not allow the policy, they stay plain, and the browser refuses them.
 * @param {string} policyName
 * @returns {(url: string) => string}
 */
export function trustedUrls(policyName) {
  /** @type {{ createScriptURL: (url: string) => string } | undefined} */
  let policy;
  return (url) => {
    try {
      policy ??= Reflect.get(globalThis, "trustedTypes")?.createPolicy(policyName, {
        createScriptURL: String,
      });
    } catch {
      policy = { createScriptURL: String };
    }
    return policy?.createScriptURL(url) ?? url;
  };
}
