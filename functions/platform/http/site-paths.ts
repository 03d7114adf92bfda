/** The gateway's GET routes to the web function. Every other request goes to the API function. */
export const SITE_PATHS = ['/', '/assets/{proxy+}'] as const;
