import adapter from '@sveltejs/adapter-static';

/** One build is both the site and the offline file, and the browser itself keeps notes from leaving. */
export default {
  kit: {
    adapter: adapter(),
    output: { bundleStrategy: 'inline' },
    router: { type: 'hash' },
    // The default is the time of the build, which would make two builds of one commit differ.
    version: { name: 'clinical-translation-guard' },
    // static/lexicons is bundled, so nothing is copied beside the page.
    files: { assets: 'static/public' },
    csp: {
      mode: 'hash',
      directives: {
        'default-src': ['none'],
        'script-src': ['wasm-unsafe-eval'],
        'style-src': ['unsafe-inline'],
        'img-src': ['data:'],
        // A worker from a blob inherits this policy; one loaded by its address would not.
        'worker-src': ['blob:'],
        'connect-src': ['none'],
        'form-action': ['none'],
        'base-uri': ['none'],
      },
    },
  },
};
