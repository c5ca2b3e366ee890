"""The Content-Security-Policy: no inline code, and nothing from another site."""

# The page cuts its cards from a sprite into blobs, which Chromium's inspector checks against connect-src.
# Firefox 128 checks a <use> of a sprite against default-src, so that can't be 'none'.
IN_A_PAGE = (
    "default-src 'self'; script-src 'self'; style-src 'self'; img-src 'self' blob:; font-src 'self'; "
    "connect-src 'self' blob:; manifest-src 'self'; form-action 'self'; base-uri 'none'; "
    "object-src 'none'; media-src 'none'; frame-src 'none'"
)
# A <meta> tag can't say this.
IN_A_HEADER = f"{IN_A_PAGE}; frame-ancestors 'none'"
# A worker has the policy that its script came with, so no page may run WebAssembly.
FOR_THE_ENGINE = IN_A_HEADER.replace("script-src 'self'", "script-src 'self' 'wasm-unsafe-eval'")
