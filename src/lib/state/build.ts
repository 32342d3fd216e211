const policy = document.querySelector<HTMLMetaElement>('[http-equiv="content-security-policy"]');

/** Names this very build of the app: the policy holds the hash of all its code and word lists. */
export const BUILD = /'sha256-(.*?)'/.exec(policy?.content ?? '')?.[1] ?? 'development';
