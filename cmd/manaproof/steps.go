package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/lang"
)

func init() { register(newSteps) }

func newSteps(a *app) *cobra.Command {
	return &cobra.Command{
		Use:     "steps [WORD...]",
		Short:   "List the phrases of the scenario language, each with an example",
		Example: "  manaproof steps\n  manaproof steps attack",
		Args:    cobra.ArbitraryArgs,
		RunE: func(_ *cobra.Command, words []string) error {
			list := stepList{app: a, wanted: text.Fold(strings.Join(words, " "))}
			for _, p := range lang.Phrases() {
				var keywords []string
				for _, kind := range p.Kinds {
					keywords = append(keywords, kind.String())
				}
				list.offer(p.Section+" ("+strings.Join(keywords, ", ")+")", strings.ReplaceAll(p.Syntax, " · ", "\n"), p.Doc, p.Example)
			}
			for _, r := range lang.Reasons() {
				list.offer(`Reasons (P answers "REASON" with ANSWER)`, `"`+r.Name+`"`, r.AskedFor, "ANSWER: "+r.Answer)
			}
			if list.section == "" {
				return failedf("%s", strings.TrimSpace(fmt.Sprintf("no phrase mentions %q. %s", list.wanted, text.DidYouMean(list.wanted, list.words))))
			}
			return nil
		},
	}
}

// A stepList prints the entries that mention what is wanted.
type stepList struct {
	*app
	wanted, section string
	words           []string
}

func (l *stepList) offer(section, syntax, doc, example string) {
	all := text.Fold(section[:strings.IndexByte(section, '(')] + syntax + " " + doc + " " + example)
	l.words = append(l.words, strings.Fields(text.Fold(syntax))...)
	if !strings.Contains(all, l.wanted) {
		return
	}
	colors := paletteFor(l.stdout)
	if section != l.section {
		l.section = section
		fmt.Fprintf(l.stdout, "%s\n\n", colors.yellow(section))
	}
	fmt.Fprintf(l.stdout, "%s\n%s\n%s\n\n", colors.bold(indented("  ", syntax)), indented("      ", doc), colors.green(indented("      ", example)))
}

func indented(margin, lines string) string {
	return margin + strings.ReplaceAll(lines, "\n", "\n"+margin)
}
