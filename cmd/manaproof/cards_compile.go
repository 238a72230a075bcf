package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"

	"github.com/spf13/cobra"

	"github.com/manaproof/manaproof/cardkit/draft"
	"github.com/manaproof/manaproof/cardkit/english"
	"github.com/manaproof/manaproof/cardkit/oracle"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
)

func init() { registerUnder("cards", newCardsCompile) }

// cardsCompile holds the flags of `cards compile`.
type cardsCompile struct {
	oracleFile     string
	json, blockers bool
}

func newCardsCompile(a *app) *cobra.Command {
	var c cardsCompile
	cmd := &cobra.Command{
		Use:   "compile [CARD...]",
		Short: "Compile printed text to blocks",
		Long: "Print the block of each card, or of every card in the extract. A card that can't be read exactly is refused, with a\n" +
			"caret where reading stopped, and the status is then 1. No card is looked up in the pool, and no file is written.",
		Example:           "  manaproof cards compile Shock \"Lava Axe\"\n  manaproof cards compile --oracle kld-oracle.json --blockers",
		Args:              cobra.ArbitraryArgs,
		ValidArgsFunction: a.completePrinted,
		RunE:              func(_ *cobra.Command, names []string) error { return c.run(a, names) },
	}
	cmd.Flags().BoolVar(&c.json, "json", false, "print each card's block or blocker as JSON; refusals leave the status 0")
	cmd.Flags().BoolVar(&c.blockers, "blockers", false, "print what stops the refused cards, with the most cards first")
	cmd.MarkFlagsMutuallyExclusive("json", "blockers")
	oracleFlag(cmd, &c.oracleFile)
	return cmd
}

func (c *cardsCompile) run(a *app, names []string) error {
	relaxCollector()
	printed, err := c.find(a, names)
	if err != nil {
		return err
	}
	results := english.CompileAll(printed)
	if c.json {
		return writeCompiledJSON(a, results)
	}
	refused := 0
	for _, r := range results {
		if r.Block == "" {
			refused++
		}
		if !c.blockers {
			writeCompiled(a, r)
		}
	}
	summary := fmt.Sprintf("%d of %s compiled", len(results)-refused, text.Count(len(results), "card"))
	if c.blockers {
		for _, b := range english.Blockers(results) {
			fmt.Fprintln(a.stdout, diag.Printable(fmt.Sprintf("%6d  %s  (%s)", len(b.Cards), b.Cause, b.Cards[0])))
		}
		fmt.Fprintln(a.stdout, summary)
	} else if refused > 0 {
		fmt.Fprintln(a.stderr, summary)
		return errFailed
	}
	return nil
}

// find gives the named cards, or with no names all those of the extract.
func (c *cardsCompile) find(a *app, names []string) (printed []*oracle.Card, err error) {
	if len(names) > 0 {
		auditor, err := a.cardAuditor(c.oracleFile)
		if err != nil {
			return nil, err
		}
		return draft.Printed(auditor, names, "")
	}
	var extract *oracle.Extract
	if c.oracleFile != "" {
		extract, err = oracle.ReadFile(c.oracleFile)
	} else if extract, err = oracle.Open(a.resources(), "all"); errors.Is(err, fs.ErrNotExist) {
		return nil, usagef("name a card, give --oracle, or download every card with `manaproof cards fetch all`")
	}
	if err != nil {
		return nil, err
	}
	for i := range extract.Cards {
		printed = append(printed, &extract.Cards[i])
	}
	return printed, nil
}

// writeCompiled keeps refusals out of the blocks, so that those can be saved as a .cards file.
func writeCompiled(a *app, r *english.Result) {
	if r.Block != "" {
		fmt.Fprintln(a.stdout, diag.Printable(r.Block))
	}
	for _, refusal := range r.Refusals {
		fmt.Fprintln(a.stderr, diag.Printable(text.Quote(r.Name)+" is refused: "+refusal.String()))
	}
}

func writeCompiledJSON(a *app, results []*english.Result) error {
	type card struct {
		Name    string `json:"name"`
		Block   string `json:"block,omitempty"`
		Blocker string `json:"blocker,omitempty"`
	}
	cards := make([]card, len(results))
	for i, r := range results {
		cards[i] = card{r.Name, r.Block, r.Blocker()}
	}
	out := json.NewEncoder(a.stdout)
	out.SetEscapeHTML(false)
	out.SetIndent("", "  ")
	return out.Encode(map[string][]card{"cards": cards})
}
