// No name is looked up and no proxy is used, so nothing in the background reaches the network.
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("network.trr.mode", 5);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);

// It starts with an empty page, and no spare processes.
user_pref("browser.startup.page", 0);
user_pref("browser.newtabpage.enabled", false);
user_pref("browser.newtab.preload", false);
user_pref("browser.aboutwelcome.enabled", false);
user_pref("dom.ipc.processPrelaunch.enabled", false);
user_pref("browser.sessionhistory.max_total_viewers", 0);
user_pref("fission.bfcacheInParent", false);
user_pref("places.history.enabled", false);

// The system's scheme is dark.
user_pref("layout.css.prefers-color-scheme.content-override", 0);
