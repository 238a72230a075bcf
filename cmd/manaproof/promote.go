package main

import (
	"context"
	"fmt"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/manaproof/manaproof/cardkit/account"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario"
	"github.com/manaproof/manaproof/scenario/proof"
)

func init() { register(newPromote) }

type promotion struct {
	*app
	prover  *proof.Prover
	entries []*cards.Entry
	paths   []string
	stray   diag.List // faults of the named files and sets that lie outside every block
	several bool      // print only what is missing, compactly
	byModel bool      // the answers are a model's
	tally   tally
}

func newPromote(a *app) *cobra.Command {
	var oracleFile string
	var ask, answers, byModel bool
	cmd := &cobra.Command{
		Use:   "promote CARD... [PATH...]",
		Short: "Prove a card, or say exactly what its proof lacks",
		Long: "Play a card's @proves scenarios on the card and on each of its mutants. If it is live, print the scenarios and remove its\n" +
			"UNPROVEN row; otherwise print what is missing, with status 1. With paths, only the scenarios under them count.\n" +
			"Several cards, a .cards file or a set may stand for CARD; then only what is missing is printed, compactly.\n" +
			"With --ask, first find scenarios for the mutants that survive, and ask for their outcomes. With --answers, the arguments are\n" +
			"answered files of `suggest --questions`. Either way, a scenario is saved as proof if the engine agrees with its answer.",
		Example: "  manaproof promote Terror\n  manaproof promote \"Giant Growth\" features/pumps.feature\n" +
			"  manaproof promote terror fog\n  manaproof promote cards/mine/red.cards\n  manaproof promote kld\n" +
			"  manaproof promote \"Lava Axe\" --ask\n  manaproof promote --answers questions.txt",
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: a.completeCardOrPath,
		RunE: func(cmd *cobra.Command, args []string) error {
			auditor, err := a.cardAuditor(oracleFile)
			if err != nil {
				return err
			}
			p := &promotion{app: a, prover: a.prover(auditor), byModel: byModel}
			switch {
			case ask && answers, byModel && !ask && !answers:
				return usagef("give either --ask or --answers, and --by-model only with one of them")
			case answers:
				err = p.takeAnswers(args)
			default:
				if err = p.read(args); err == nil && ask {
					err = p.ask(cmd.Context())
				}
			}
			if err != nil {
				return err
			}
			return p.run(cmd.Context())
		},
	}
	cmd.Flags().BoolVar(&ask, "ask", false, "find scenarios, ask for their outcomes, and save them")
	cmd.Flags().BoolVar(&answers, "answers", false, "take the arguments as answered question files, and save their scenarios")
	cmd.Flags().BoolVar(&byModel, "by-model", false, "tag the saved scenarios @model-labelled")
	oracleFlag(cmd, &oracleFile)
	return cmd
}

// read sorts the arguments into cards and paths.
func (p *promotion) read(args []string) error {
	pool := p.prover.Auditor.Pool
	if _, whole := pool.Find(strings.Join(args, " ")); whole { // a name without its quotes
		args = []string{strings.Join(args, " ")}
	}
	for i, arg := range args {
		_, missing := os.Stat(arg)
		inside := p.prover.Workspace.Spell(arg)
		e, isCard := pool.Find(arg)
		set, notSet := pool.Set(strings.TrimPrefix(inside, cards.Folder+"/"))
		switch {
		case strings.EqualFold(path.Ext(arg), ".cards"):
			if err := p.addFile(inside); err != nil {
				return err
			}
		case i > 0 && (missing == nil && (notSet != nil || inside != cards.Folder+"/"+set.Dir) || !isCard && notSet != nil && strings.ContainsAny(arg, `./\`)):
			p.paths = append(p.paths, arg)
		case isCard:
			p.add(e)
		case notSet == nil:
			p.several, p.stray = true, append(p.stray, set.Errors...)
			books, err := p.prover.Auditor.Books(set)
			if err != nil {
				return err
			}
			p.add(books.Entries()...)
		default:
			return p.noBlock(arg)
		}
	}
	if p.several = p.several || len(p.entries) > 1; len(p.entries) == 0 && len(p.stray) == 0 {
		return failedf("no card is written there, so nothing was proved")
	}
	return nil
}

func (p *promotion) add(entries ...*cards.Entry) {
	for _, e := range entries {
		if !slices.Contains(p.entries, e) {
			p.entries = append(p.entries, e)
		}
	}
}

func (p *promotion) addFile(file string) error {
	for _, set := range p.prover.Auditor.Pool.Sets {
		if slices.Contains(set.Files, file) {
			p.add(slices.DeleteFunc(slices.Clone(set.Entries()), func(e *cards.Entry) bool { return e.File != file })...)
			p.several = true
			p.stray = append(p.stray, slices.DeleteFunc(slices.Clone(set.Errors), func(d *diag.Diagnostic) bool { return d.File != file })...)
			return nil
		}
	}
	return usagef("%s is no file of a set under %s/", file, cards.Folder)
}

// noBlock is the error for a name without a block: a failed check if some set records the name.
func (p *promotion) noBlock(name string) error {
	auditor := p.prover.Auditor
	for _, set := range auditor.Pool.Sets {
		books, err := auditor.Books(set)
		if err != nil {
			return err
		}
		if r := books.Find(name); r != nil {
			return checkFailure{diag.New(r.File, r.Line, "%s is not live: it has no block, and is %s", r.Name, strings.TrimSuffix(r.Kind.String()+": "+r.Detail, ": "))}
		}
	}
	_, err := auditor.Pool.Lookup(name)
	return err
}

func (p *promotion) prove(ctx context.Context) ([]*proof.Proof, error) {
	bar := p.progress("mutants", 0)
	defer bar.finish()
	p.prover.Progress = bar.set
	return p.prover.Prove(ctx, p.entries, p.paths...)
}

func (p *promotion) run(ctx context.Context) error {
	proofs, err := p.prove(ctx)
	if err != nil {
		return err
	}
	if p.tally != (tally{}) {
		fmt.Fprintln(p.stdout, p.tally)
	}
	if p.several {
		p.printSeveral(proofs)
	} else if err := p.printOne(ctx, proofs[0]); err != nil {
		return err
	}
	p.warnOfMissingDigests(proofs)
	removed, err := p.prover.Promote(ctx, proofs, len(p.paths) > 0)
	for _, row := range removed {
		fmt.Fprintln(p.stdout, diag.Printable(fmt.Sprintf("removed the UNPROVEN row of %s from %s", row.Name, row.File)))
	}
	if err == nil && (len(p.stray) > 0 || p.tally.disagreed > 0 || slices.ContainsFunc(proofs, func(v *proof.Proof) bool { return !v.Live() })) {
		return errFailed
	}
	return err
}

// warnOfMissingDigests names the sets with a card that is live here only because an Oracle extract vouches for its header.
func (p *promotion) warnOfMissingDigests(proofs []*proof.Proof) {
	here, elsewhere := p.prover.Auditor, &account.Auditor{Pool: p.prover.Auditor.Pool}
	warned := map[*cards.Set]bool{}
	for _, v := range proofs {
		if e := v.Entry; v.Live() && !e.Set.Builtin && !warned[e.Set] {
			with, _ := here.Compare(e) // the proof has read the extracts
			without, _ := elsewhere.Compare(e)
			if warned[e.Set] = with.HeaderKnown() && !without.HeaderKnown(); warned[e.Set] {
				p.warnf("only the Oracle extract vouches for the cost and types of %s, and CI may not have it.\nTo record them: manaproof cards names %s",
					diag.Printable(e.Name), scenario.ShellWord(e.Set.Name))
			}
		}
	}
}

func equivalentAdvice(e *cards.Entry) string {
	const condition = "If no legal position, even with a fixture card, can tell a mutant from the card, write "
	if e.Set.IsCompiled() {
		return condition + "in a .cards file: # EQUIVALENT <id> of " + diag.Printable(e.Name) + " -- <why>"
	}
	return condition + "above the block: # EQUIVALENT <id> -- <why>"
}

func (p *promotion) printOne(ctx context.Context, v *proof.Proof) error {
	color := paletteFor(p.stdout)
	if v.Live() {
		fmt.Fprintln(p.stdout, color.green(diag.Printable(v.Summary())))
		fmt.Fprint(p.stdout, diag.Printable(scenarioLines(v)))
		return nil
	}
	scenarios, err := p.advise(ctx, v)
	if err != nil {
		return err
	}
	fmt.Fprintf(p.stdout, "%s\n\n%s%s\n", diag.Printable(v.Missing().Error()), diag.Printable(scenarios), color.red(diag.Printable(v.Summary())))
	if len(v.Survivors) > 0 {
		fmt.Fprintln(p.stdout, equivalentAdvice(v.Entry))
	}
	return nil
}

func scenarioLines(v *proof.Proof) (lines string) {
	for _, c := range v.Scenarios {
		lines += fmt.Sprintf("  %s: %s\n", c.Place(), c.Title())
	}
	return lines
}

func (p *promotion) printSeveral(proofs []*proof.Proof) {
	var b strings.Builder
	var unoffered []string
	printed := map[string]bool{} // a broken file or an outline's step is a fault of several cards
	live := 0
	for _, d := range p.stray {
		fmt.Fprintln(&b, d)
	}
	for _, v := range proofs {
		switch {
		case v.Live():
			live++
			continue
		case v.Entry.Card != nil && len(v.Scenarios) == 0 && len(v.Faults) == 1:
			unoffered = append(unoffered, text.Slug(v.Entry.Name))
			continue
		}
		fmt.Fprintf(&b, "%s (%s)\n", v.Summary(), v.Entry.File)
		for _, d := range v.Faults {
			if message := withoutStory(d); !printed[message] {
				printed[message] = true
				fmt.Fprintln(&b, "  "+strings.ReplaceAll(message, "\n", "\n  "))
			}
		}
		for _, s := range v.Survivors {
			fmt.Fprintf(&b, "  line %d: %s [%s]. %s\n", s.Line, s.Change, s.ID, strings.Join(s.Advice(), "\n    "))
		}
	}
	if len(unoffered) > 0 {
		fmt.Fprintf(&b, "No scenario is tagged @proves: for %s\n", strings.Join(unoffered, ", "))
	}
	fmt.Fprintf(p.stdout, "%s%d of %s live\n", diag.Printable(b.String()), live, text.Count(len(proofs), "card"))
}

// withoutStory is a fault without the events and the board that a failed scenario shows.
func withoutStory(d *diag.Diagnostic) string {
	short := *d
	short.Notes = slices.DeleteFunc(slices.Clone(d.Notes), func(note string) bool {
		return strings.HasPrefix(note, "Last events") || strings.HasPrefix(note, "Board")
	})
	return short.Error()
}
