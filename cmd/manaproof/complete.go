package main

import (
	"cmp"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/manaproof/manaproof/cardkit/account"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario"
)

// offer completes from the names that list finds in the workspace's pool. After a lower-case start it offers slugs.
func (a *app) offer(typed string, list func(*cards.Pool) []string) ([]string, cobra.ShellCompDirective) {
	// A completion runs no hook that would have moved to the workspace.
	if os.Chdir(cmp.Or(a.dir, ".")) != nil {
		return nil, cobra.ShellCompDirectiveError
	}
	pool, err := scenario.Open(".").Pool()
	if err != nil {
		return nil, cobra.ShellCompDirectiveError
	}
	typed = strings.ReplaceAll(strings.TrimLeft(typed, `"'`), `\`, "") // as the shell will read it
	var offers []string
	start := text.Slug(typed)
	for _, name := range list(pool) {
		// A shell drops the offers that don't start with exactly what is typed.
		if slug := text.Slug(name); strings.HasPrefix(name, typed) {
			offers = append(offers, name)
		} else if strings.HasPrefix(slug, start) {
			offers = append(offers, slug+"\t"+name)
		}
	}
	return offers, cobra.ShellCompDirectiveNoFileComp
}

func (a *app) completeCard(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	return a.offer(typed, (*cards.Pool).Names)
}

// completeCardOrPath leaves to the shell's completion of files whatever starts no card's name.
func (a *app) completeCardOrPath(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	if offers, directive := a.completeCard(cmd, args, typed); len(offers) > 0 && !strings.HasPrefix(typed, ".") && !strings.HasPrefix(typed, "/") {
		return offers, directive
	}
	return nil, cobra.ShellCompDirectiveDefault
}

// completePrinted offers the names in the Oracle extracts, which need have no block.
func (a *app) completePrinted(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	return a.offer(typed, func(pool *cards.Pool) []string {
		auditor := &account.Auditor{Pool: pool, Resources: a.resources()}
		_, _ = auditor.Printed("", "") // the search for a name that no card has reads every extract
		return auditor.PrintedNames()
	})
}

func (a *app) completeSet(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	return a.offer(typed, func(pool *cards.Pool) (names []string) {
		for _, set := range pool.Sets {
			names = append(names, set.Name)
		}
		return names
	})
}

func completeFeatures(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	return []string{"feature"}, cobra.ShellCompDirectiveFilterFileExt
}
