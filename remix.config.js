/** @satisfies {import("@remix-run/dev").VitePluginConfig} */
export default {
  appDirectory: "app",

  future: {
    v3_fetcherPersist: true,
    v3_relativeSplatPath: true,
    v3_throwAbortReason: true,
    v3_routeConfig: true,
    // The pinned turbo-stream has an open advisory, and the server uses it only under this flag.
    v3_singleFetch: false,
    v3_lazyRouteDiscovery: false,
  },
};
