package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/manaproof/manaproof/cardkit/account"
	"github.com/manaproof/manaproof/cardkit/draft"
	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/internal/atomicfile"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
)

func init() { registerUnder("cards", newCardsNew) }

// cardsNew holds the flags of `cards new`.
type cardsNew struct {
	oracleFile, set  string
	print, noFeature bool
	missing, invent  bool
	reprints         bool

	wrote string // the last card whose abilities and scenario are still to be written
}

func newCardsNew(a *app) *cobra.Command {
	var c cardsNew
	cmd := &cobra.Command{
		Use:   "new CARD...",
		Short: "Start cards: a block and a feature skeleton, from the Oracle extract",
		Long: "Print each card's block, with every paragraph that compiles and an INEXACT note for each other one, and a feature\nskeleton. Unless --print is given, also add the block to\n" +
			"cards/SET/COLOR.cards and write features/cards/SET/SLUG.feature. Nothing that is already there is replaced.",
		Example:           "  manaproof cards new Shock \"Lava Axe\" --set mine\n  manaproof cards new --invent \"Moss Ox\"\n  manaproof cards new --missing --set kld --print --no-feature",
		Args:              cobra.ArbitraryArgs,
		ValidArgsFunction: a.completePrinted,
		RunE:              func(cmd *cobra.Command, names []string) error { return c.run(cmd.Context(), a, names) },
	}
	flags := cmd.Flags()
	flags.StringVar(&c.set, "set", "", "write into the folder of `SET` (default: the workspace's set that lists the card, or \"local\")")
	flags.BoolVar(&c.print, "print", false, "only print; write no file")
	flags.BoolVar(&c.noFeature, "no-feature", false, "leave out the feature skeleton")
	flags.BoolVar(&c.missing, "missing", false, "start every card that the list of --set names and that has no block, row or compiled block")
	flags.BoolVar(&c.reprints, "reprints", false, "with --missing, write only the rows that point to other sets' blocks")
	flags.BoolVar(&c.invent, "invent", false, "start cards of your own, which no extract has")
	cmd.MarkFlagsMutuallyExclusive("invent", "missing")
	oracleFlag(cmd, &c.oracleFile)
	return cmd
}

func (c *cardsNew) run(ctx context.Context, a *app, names []string) error {
	if c.missing && c.set == "" || !c.missing && len(names) == 0 {
		return usagef("name a card, or give --missing with --set")
	}
	if c.reprints && !c.missing {
		return usagef("--reprints goes with --missing")
	}
	if !c.print { // which cards have a block must stay true until these are written
		unlock, err := atomicfile.Lock(ctx, ".")
		if err != nil {
			return err
		}
		defer unlock()
	}
	auditor, err := a.cardAuditor(c.oracleFile)
	if err != nil {
		return err
	}
	if c.missing {
		missing, reprints, err := draft.Missing(auditor, c.set)
		if err == nil {
			err = c.point(a, auditor, reprints)
		}
		if err != nil {
			return err
		}
		if !c.reprints {
			names = append(names, missing...)
		}
	}
	drafts, faults := c.drafts(auditor, names)
	for _, d := range drafts {
		if c.noFeature {
			d.Feature = ""
		}
		if !c.print {
			if err := c.write(a, auditor, d); err != nil {
				return errors.Join(faults, err)
			}
		}
		fmt.Fprintln(a.stdout, diag.Printable(strings.TrimRight(d.Noted()+"\n"+d.Feature, "\n")+"\n"))
	}
	if c.wrote != "" {
		fmt.Fprintf(a.stderr, "Next: write the abilities, remove the INEXACT note and replace the TODO step. These help:\n"+
			"  manaproof cards show %s\n  manaproof promote %[1]s\n", text.Slug(c.wrote))
	}
	return faults
}

// point prints the rows for a set's reprints, and writes them.
func (c *cardsNew) point(a *app, auditor *account.Auditor, reprints []syntax.Row) error {
	for _, row := range reprints {
		fmt.Fprintln(a.stdout, diag.Printable(row.String()))
	}
	if c.print || len(reprints) == 0 {
		return nil
	}
	file, err := draft.WriteReprints(auditor, ".", c.set, reprints)
	if err == nil {
		fmt.Fprintf(a.stderr, "wrote %s\n", file)
	}
	return err
}

func (c *cardsNew) drafts(auditor *account.Auditor, names []string) (drafts []*draft.Draft, faults error) {
	if !c.invent {
		return draft.Find(auditor, names, strings.ToLower(c.set))
	}
	for _, name := range names {
		if d, err := draft.Invent(name); err != nil {
			faults = errors.Join(faults, err)
		} else if !slices.ContainsFunc(drafts, func(other *draft.Draft) bool { return cards.SameName(other.Name, name) }) {
			drafts = append(drafts, d)
		}
	}
	return drafts, faults
}

func (c *cardsNew) write(a *app, auditor *account.Auditor, d *draft.Draft) error {
	if e, ok := auditor.Pool.Find(d.Name); ok && !e.Set.IsCompiled() {
		a.warnf("%q already has a block at %s:%d, so nothing is written for it", e.Name, e.File, e.Line)
		return nil
	}
	dir, err := d.Home(auditor, c.set)
	if err != nil {
		return err
	}
	written, err := d.Write(".", dir)
	if err == nil {
		if len(d.Unwritten) > 0 && d.Feature != "" {
			c.wrote = d.Name
		}
		fmt.Fprintf(a.stderr, "wrote %s\n", strings.Join(written, " and "))
	}
	return err
}
