package main

import (
	"fmt"
	"regexp"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/manaproof/manaproof/scenario"
)

func init() {
	onRoot(func(a *app, root *cobra.Command) {
		// cobra's own flag wants the text at start-up, and the pool's hash takes time.
		wanted := root.Flags().Bool("version", false, "print the commit, the tag and the card pool's hash")
		otherwise := root.RunE
		root.RunE = func(cmd *cobra.Command, args []string) error {
			if !*wanted {
				return otherwise(cmd, args)
			}
			relaxCollector()
			pool, err := scenario.Open(".").Pool()
			if err != nil {
				return err
			}
			info, _ := debug.ReadBuildInfo()
			fmt.Fprintf(a.stdout, "%s %s, cards %s\n", rootName, buildVersion(info), pool.Hash())
			return nil
		}
	})
}

// buildVersion is "v1.2.0, commit 0123456789ab-dirty", with as much of that as Go recorded. Info may be nil.
func buildVersion(info *debug.BuildInfo) string {
	if info == nil {
		return "unknown"
	}
	commit, dirty := "", ""
	tag := strings.TrimSuffix(info.Main.Version, "+dirty")
	// An untagged commit gets a made-up version that ends in its time and hash.
	if made := regexp.MustCompile(`\d{14}-([0-9a-f]{12})$`).FindStringSubmatch(tag); made != nil {
		tag, commit = "", made[1]
	}
	for _, setting := range info.Settings {
		switch {
		case setting.Key == "vcs.revision":
			commit = setting.Value[:min(len(setting.Value), 12)]
		case setting.Key == "vcs.modified" && setting.Value == "true":
			dirty = "-dirty"
		}
	}
	var parts []string
	if strings.HasPrefix(tag, "v") {
		parts = append(parts, tag)
	}
	if commit != "" {
		parts = append(parts, "commit "+commit+dirty)
	}
	if len(parts) == 0 {
		return "unknown"
	}
	return strings.Join(parts, ", ")
}
