interface TrustedTypes {
  createPolicy(name: string, rules: Policy): Policy;
}

interface Policy {
  createScriptURL(url: string): string;
}

/** Made here and not on need, since the browser keeps it for good, with all that it closes over. */
const AS_IT_IS: Policy = { createScriptURL: (address) => address };

let policy: Policy | undefined;

/** An address of the game's own, in the form that a page under Trusted Types accepts for a script. */
export function scriptUrl(url: string): string {
  if (!policy) {
    policy = AS_IT_IS;
    try {
      const { trustedTypes } = globalThis as { trustedTypes?: TrustedTypes };
      policy = trustedTypes?.createPolicy('parlour', AS_IT_IS) ?? policy;
    } catch {
      // The page does not allow this policy; whoever uses the address falls back when that throws.
    }
  }
  return policy.createScriptURL(url);
}
