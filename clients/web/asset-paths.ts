/** The files that a page's HTML loads. Most have a hash in their name, so the list also tells two versions of the game apart. */
export const assetPathsIn = (html: string): string[] => [...new Set(html.match(/\/assets\/[\w.-]+/g))];
