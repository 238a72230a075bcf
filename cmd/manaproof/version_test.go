package main

import (
	"runtime/debug"
	"testing"
)

func TestBuildVersion(t *testing.T) {
	vcs := func(modified string) []debug.BuildSetting {
		return []debug.BuildSetting{{Key: "vcs.revision", Value: "0123456789abcdef"}, {Key: "vcs.modified", Value: modified}}
	}
	for want, info := range map[string]debug.BuildInfo{
		"unknown":                           {Main: debug.Module{Version: "(devel)"}},
		"v1.2.0":                            {Main: debug.Module{Version: "v1.2.0"}},
		"commit ba9876543210":               {Main: debug.Module{Version: "v0.0.0-20270102080000-ba9876543210"}},
		"commit 0123456789ab":               {Main: debug.Module{Version: "v1.2.1-0.20270102080000-0123456789ab"}, Settings: vcs("false")},
		"v1.2.0, commit 0123456789ab-dirty": {Main: debug.Module{Version: "v1.2.0+dirty"}, Settings: vcs("true")},
	} {
		if got := buildVersion(&info); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestSourceVersion(t *testing.T) {
	for want, info := range map[string]*debug.BuildInfo{
		"":             {Main: debug.Module{Version: "(devel)"}},
		"v1.2.0":       {Main: debug.Module{Version: "v1.2.0"}},
		"0123456789ab": {Main: debug.Module{Version: "v0.0.0-20260101000000-0123456789ab"}},
		"fedcba":       {Main: debug.Module{Version: "v1.2.0+dirty"}, Settings: []debug.BuildSetting{{Key: "vcs.revision", Value: "fedcba"}}},
	} {
		if got := sourceVersion(info); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
