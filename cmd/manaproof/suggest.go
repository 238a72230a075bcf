package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/manaproof/manaproof/cardkit/account"
	"github.com/manaproof/manaproof/cardkit/draft"
	"github.com/manaproof/manaproof/cardkit/oracle"
	"github.com/manaproof/manaproof/internal/atomicfile"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/proof"
	"github.com/manaproof/manaproof/scenario/suggest"
)

func init() { register(newSuggest) }

// suggestion is one run of `suggest`.
type suggestion struct {
	*promotion
	oracleFile, out      string
	questions, generated bool
	perFile, effort      int

	sheet                          suggest.Sheet // the questions that are still to be written
	files, cards, whole, scenarios int
	unreached                      strings.Builder
}

func newSuggest(a *app) *cobra.Command {
	var s suggestion
	cmd := &cobra.Command{
		Use:   "suggest CARD... (--questions | --generated)",
		Short: "Find scenarios that would prove a card, and put them as questions",
		Long: "Search for small scenarios that tell each card from its mutants. A .cards file or a set may stand for CARD.\n" +
			"--questions asks about the mutants that survive, with the printed text and without the engine's outcomes; `promote --answers`\n" +
			"takes the file back. --generated writes the engine's own outcomes for every mutant, which pins behavior and proves nothing.",
		Example:           "  manaproof suggest \"Lava Axe\" --questions > questions.txt\n  manaproof suggest blb --questions --out questions\n  manaproof suggest Terror Shock --generated",
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: a.completeCard,
		RunE: func(cmd *cobra.Command, args []string) error {
			auditor, err := a.cardAuditor(s.oracleFile)
			if err != nil {
				return err
			}
			s.promotion = &promotion{app: a, prover: a.prover(auditor)}
			return s.run(cmd.Context(), args)
		},
	}
	flags := cmd.Flags()
	flags.BoolVar(&s.questions, "questions", false, "write questions, to be answered from the printed text")
	flags.BoolVar(&s.generated, "generated", false, "write a feature for each card, with the engine's own outcomes")
	flags.StringVar(&s.out, "out", "", "write files in `DIR`, in place of printing")
	flags.IntVar(&s.perFile, "per-file", 200, "with --questions and --out, start another file after `N` questions")
	flags.IntVar(&s.effort, "effort", suggest.FullEffort, "try at most `N` lines of play for each card")
	oracleFlag(cmd, &s.oracleFile)
	return cmd
}

func (s *suggestion) run(ctx context.Context, args []string) error {
	if s.questions == s.generated {
		return usagef("give either --questions or --generated")
	}
	if s.perFile < 1 {
		return usagef("--per-file must be at least 1")
	}
	if s.effort < 1 {
		return usagef("--effort must be at least 1")
	}
	if err := s.read(args); err != nil {
		return err
	}
	proofs, err := s.prove(ctx)
	if err != nil {
		return err
	}
	err = s.search(ctx, proofs, s.generated, s.effort, s.take)
	if err != nil && ctx.Err() == nil {
		return err
	}
	// A search of a whole set takes minutes, so an interrupted one still hands over the cards that it has finished.
	if err := s.flush(); err != nil {
		return err
	}
	noun := map[bool]string{true: "scenario", false: "question"}[s.generated]
	// What the search didn't reach goes to standard error, so that no question file holds it.
	fmt.Fprintf(s.stderr, "%s%s for %s; no mutant is left in %d\n", diag.Printable(s.unreached.String()), text.Count(s.scenarios, noun), text.Count(s.cards, "card"), s.whole)
	return cmp.Or(err, s.unloaded(proofs))
}

// search finds scenarios for the cards that load, for all their mutants or for those that survive, and hands them over in order.
func (p *promotion) search(ctx context.Context, proofs []*proof.Proof, all bool, effort int, take func(*suggest.Suggestion) error) error {
	var wishes []suggest.Wish
	for _, v := range proofs {
		if w := (suggest.Wish{Card: v.Entry.Card, Mutants: v.Unkilled}); w.Card != nil {
			if all {
				w.Mutants = v.AllMutants
			}
			wishes = append(wishes, w)
		}
	}
	bar := p.progress("cards", len(wishes))
	defer bar.finish()
	finder := suggest.NewFinder(p.prover.Auditor.Pool)
	finder.Effort = effort
	return finder.FindEach(ctx, wishes, func(found *suggest.Suggestion) error {
		bar.add(1)
		return take(found)
	})
}

// unloaded is the failure for the blocks that couldn't be searched.
func (s *suggestion) unloaded(proofs []*proof.Proof) error {
	faults := s.stray
	for _, v := range proofs {
		if v.Entry.Card == nil {
			faults = append(faults, v.Faults...)
		}
	}
	if len(faults) == 0 {
		return nil
	}
	return checkFailure{faults.Err()}
}

// take writes a card's feature, or adds its questions to the sheet.
func (s *suggestion) take(found *suggest.Suggestion) error {
	name := found.Card.Name()
	if s.cards, s.scenarios = s.cards+1, s.scenarios+len(found.Scenarios); len(found.Unreached) == 0 {
		s.whole++
	} else {
		fmt.Fprintf(&s.unreached, "%s: no scenario was found for %s\n", name, text.Count(len(found.Unreached), "mutant"))
	}
	switch {
	case len(found.Scenarios) == 0:
		return nil
	case s.generated:
		return s.deliver(draft.FileName(name)+".feature", found.Generated(), suggest.IsGenerated)
	case printedLines(s.prover.Auditor, name) == "":
		s.warnf("%s", diag.Printable(noTextFor(name)))
	}
	if s.sheet.Add(found); s.out != "" && s.sheet.Questions() >= s.perFile {
		return s.flush()
	}
	return nil
}

// flush writes the questions so far as a file.
func (s *suggestion) flush() error {
	if s.sheet.Questions() == 0 {
		return nil
	}
	content := s.sheet.Write(func(name string) string { return printedLines(s.prover.Auditor, name) })
	s.sheet, s.files = suggest.Sheet{}, s.files+1
	return s.deliver(fmt.Sprintf("questions-%03d.txt", s.files), content, suggest.IsUnanswered)
}

func noTextFor(card string) string {
	return "no Oracle extract at hand has " + card + ", so read its text on the card, or run `manaproof cards fetch SET`"
}

// deliver prints a file or writes it under --out, where it replaces only one that holds nobody's work.
func (s *suggestion) deliver(name, content string, replaceable func(content string) bool) error {
	if s.out == "" {
		fmt.Fprintln(s.stdout, diag.Printable(content))
		return nil
	}
	name = filepath.Join(s.out, name)
	if old, err := text.ReadFile(name, text.MaxSize); !errors.Is(err, fs.ErrNotExist) && (err != nil || !replaceable(old)) {
		return fmt.Errorf("%s holds answers or other work, so it is not replaced: give another folder to --out", name)
	}
	return atomicfile.WriteFile(name, []byte(content))
}

// printedLines is all that a card prints, from an extract or its block's ORACLE lines, or "" if neither is at hand.
func printedLines(auditor *account.Auditor, name string) string {
	for _, set := range append([]string{""}, auditor.Resources.Sets()...) {
		if printed, err := auditor.Printed(name, set); err == nil && printed != nil {
			return printed.String()
		}
	}
	e, ok := auditor.Pool.Find(name)
	if !ok || e.Card == nil || e.Oracle == nil && cmp.Or(e.Hash, oracle.TextHash("")) != oracle.TextHash("") {
		return ""
	}
	var card oracle.Card
	for i, header := range account.Headers(e.Card) {
		if card.Faces = append(card.Faces, oracle.Face{Header: header}); i < len(e.Oracle) {
			card.Faces[i].Text = e.Oracle[i]
		}
	}
	return card.String()
}
