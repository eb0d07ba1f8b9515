interface TrustedTypes {
  createPolicy(name: string, rules: Policy): Policy;
}

interface Policy {
  createScriptURL(url: string): string;
}

let policy: Policy | undefined;

/** An address of the game's own, in the form that a page under Trusted Types accepts for a script. */
export function scriptUrl(url: string): string {
  if (!policy) {
    policy = { createScriptURL: (address) => address };
    try {
      const { trustedTypes } = globalThis as { trustedTypes?: TrustedTypes };
      policy = trustedTypes?.createPolicy('parlour', policy) ?? policy;
    } catch {
      // The page does not allow this policy; whoever uses the address falls back when that throws.
    }
  }
  return policy.createScriptURL(url);
}
