/**
 * Makes script addresses of our own acceptable to a page that requires Trusted Types. Where the
 * page does not allow the policy, they stay plain, and the browser refuses them.
 */
export function trustedUrls(policyName: string): (url: string) => string {
  let policy: { createScriptURL: (url: string) => string } | undefined;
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
