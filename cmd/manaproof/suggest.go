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

// suggestion holds the flags of `suggest`.
type suggestion struct {
	*promotion
	oracleFile, out      string
	questions, generated bool
	perFile              int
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
	if err := s.read(args); err != nil {
		return err
	}
	proofs, err := s.prove(ctx)
	if err != nil {
		return err
	}
	found, err := s.search(ctx, proofs, s.generated)
	if err != nil {
		return err
	}
	if s.generated {
		err = s.writeGenerated(found)
	} else {
		err = s.writeQuestions(found)
	}
	if err != nil {
		return err
	}
	s.summarize(found)
	return s.unloaded(proofs)
}

// search finds scenarios for the cards that load: for all their mutants, or for those that survive.
func (p *promotion) search(ctx context.Context, proofs []*proof.Proof, all bool) ([]suggest.Suggestion, error) {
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
	return suggest.NewFinder(p.prover.Auditor.Pool).FindAll(ctx, wishes, func() { bar.add(1) })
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

func (s *suggestion) writeGenerated(found []suggest.Suggestion) error {
	for i := range found {
		if len(found[i].Scenarios) == 0 {
			continue
		}
		if err := s.deliver(draft.FileName(found[i].Card.Name())+".feature", found[i].Generated(), suggest.IsGenerated); err != nil {
			return err
		}
	}
	return nil
}

func (s *suggestion) writeQuestions(found []suggest.Suggestion) error {
	var sheets []*suggest.Sheet
	for i := range found {
		if len(found[i].Scenarios) == 0 {
			continue
		}
		if len(sheets) == 0 || s.out != "" && sheets[len(sheets)-1].Questions() >= s.perFile {
			sheets = append(sheets, new(suggest.Sheet))
		}
		sheets[len(sheets)-1].Add(&found[i])
	}
	for i, sheet := range sheets {
		for _, page := range sheet.Pages {
			if printedLines(s.prover.Auditor, page.Card) == "" {
				s.warnf("%s", diag.Printable(noTextFor(page.Card)))
			}
		}
		content := sheet.Write(func(name string) string { return printedLines(s.prover.Auditor, name) })
		if err := s.deliver(fmt.Sprintf("questions-%03d.txt", i+1), content, suggest.IsUnanswered); err != nil {
			return err
		}
	}
	return nil
}

func noTextFor(card string) string {
	return "no Oracle extract at hand has " + card + ", so read its text on the card, or run `manaproof cards fetch`"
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

// summarize names the mutants that the search didn't reach on standard error, so that no question file holds them.
func (s *suggestion) summarize(found []suggest.Suggestion) {
	var b strings.Builder
	scenarios, whole := 0, 0
	for i := range found {
		if scenarios += len(found[i].Scenarios); len(found[i].Unreached) == 0 {
			whole++
		} else {
			fmt.Fprintf(&b, "%s: no scenario was found for %s\n", found[i].Card.Name(), text.Count(len(found[i].Unreached), "mutant"))
		}
	}
	noun := map[bool]string{true: "scenario", false: "question"}[s.generated]
	fmt.Fprintf(s.stderr, "%s%s, which leave no mutant in %d of %s\n", diag.Printable(b.String()), text.Count(scenarios, noun), whole, text.Count(len(found), "card"))
}

// printedLines is all that a card prints, from an extract or its block's ORACLE lines, or "" if neither is at hand.
func printedLines(auditor *account.Auditor, name string) string {
	if printed, err := auditor.Printed(name, ""); err == nil && printed != nil {
		return printed.String()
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
