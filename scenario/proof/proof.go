// Package proof decides which cards are live: it compares each block with its printed text, plays the scenarios
// that are offered for it, and plays them again on every mutant of the card. The ledger is built from its verdicts.
package proof

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/manaproof/manaproof/cardkit/account"
	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario"
	"github.com/manaproof/manaproof/scenario/mutant"
	"github.com/manaproof/manaproof/scenario/play"
)

// A Proof is the verdict on one block.
type Proof struct {
	Entry     *cards.Entry
	Scenarios []*scenario.Case // those offered for it, without the generated ones
	// Mutants are played only if every offered scenario passes; until then Killed and Equivalent are 0.
	Mutants, Killed, Equivalent int
	// Faults is everything but the survivors that keeps it from being live.
	Faults diag.List
	// Errors is the part of Faults that is wrong in any state: bad EQUIVALENT notes, and mutants that can't be judged.
	Errors    diag.List
	Survivors []Survivor
	Trials    []Trial // one for each mutant, in the order of the block; neither these nor Survivors keep its Card

	options mutant.Options
}

// AllMutants makes the mutants again, with their cards.
func (p *Proof) AllMutants() []mutant.Mutant { return mutant.Of(p.Entry.Block, p.options) }

// Unkilled is those of AllMutants that no scenario has killed and no note excuses.
func (p *Proof) Unkilled() []mutant.Mutant {
	return slices.DeleteFunc(p.AllMutants(), func(m mutant.Mutant) bool {
		return slices.ContainsFunc(p.Trials, func(t Trial) bool { return t.ID == m.ID && (t.Killer != nil || t.Excuse != "") })
	})
}

// Live reports whether the card meets every condition.
func (p *Proof) Live() bool { return len(p.Faults) == 0 && len(p.Survivors) == 0 }

// Missing returns everything that keeps the card from being live.
func (p *Proof) Missing() diag.List {
	missing := slices.Clone(p.Faults)
	for i := range p.Survivors {
		missing = append(missing, p.Survivors[i].diagnostic(p.Entry))
	}
	return missing
}

// Summary says in one line how the card stands.
func (p *Proof) Summary() string {
	name, scenarios := p.Entry.Name, text.Count(len(p.Scenarios), "scenario")
	switch {
	case p.Live() && p.Equivalent > 0:
		return fmt.Sprintf("%s is live: %s, %d of %s killed, %d equivalent", name, scenarios, p.Killed, text.Count(p.Mutants, "mutant"), p.Equivalent)
	case p.Live():
		return fmt.Sprintf("%s is live: %s, %d of %s killed", name, scenarios, p.Killed, text.Count(p.Mutants, "mutant"))
	case len(p.Faults) == 0:
		return fmt.Sprintf("%s is not live: %d of %s would pass its %s", name, len(p.Survivors), text.Count(p.Mutants, "mutant"), scenarios)
	case len(p.Survivors) == 0:
		return fmt.Sprintf("%s is not live: %s", name, text.Count(len(p.Faults), "fault"))
	}
	return fmt.Sprintf("%s is not live: %s, and %d of %s would pass", name, text.Count(len(p.Faults), "fault"), len(p.Survivors), text.Count(p.Mutants, "mutant"))
}

func (p *Proof) addError(d *diag.Diagnostic) {
	p.Faults, p.Errors = append(p.Faults, d), append(p.Errors, d)
}

// A Prover judges the cards of a workspace. Its verdicts are the same on every run.
type Prover struct {
	// Auditor holds the pool: the workspace's sets and the embedded ones.
	Auditor *account.Auditor
	// Workspace holds the scenarios for the workspace's sets, and Builtin those for the embedded sets.
	Workspace, Builtin scenario.Workspace
	// Command is how a failure says to run a workspace's scenario again, up to the path. It may be "".
	Command string
	// Progress, if set, is told from several goroutines how many mutants have been judged.
	Progress func(done, total int)
	// DoubtShipped plays random games against the EQUIVALENT notes that the binary holds too, and not only against new ones.
	DoubtShipped bool

	once    sync.Once
	shipped *account.Auditor
}

// Prove judges blocks of the Auditor's pool, each by the scenarios that belong with its set, or the workspace's if it is compiled.
// A compiled block that the workspace offers nothing for is judged by the embedded scenarios, if an embedded set lists it.
// With paths, it judges them all by the workspace's scenarios under those paths alone.
func (p *Prover) Prove(ctx context.Context, entries []*cards.Entry, paths ...string) ([]*Proof, error) {
	here := slices.DeleteFunc(slices.Clone(entries), func(e *cards.Entry) bool { return len(paths) == 0 && e.Set.Builtin && !e.Set.IsCompiled() })
	suite, offers, err := loadOffers(p.Workspace, p.Auditor, cmp.Or(p.Command, "manaproof test"), paths, here)
	if err != nil {
		return nil, err
	}
	var own, shipped []*cards.Entry
	judged := slices.Clone(entries)
	for i, e := range entries {
		offered := slices.ContainsFunc(offers[e], func(c *scenario.Case) bool { return !c.Generated })
		if len(paths) > 0 || !e.Set.Builtin || e.Set.IsCompiled() && (offered || !p.isShippedProof(e)) {
			own = append(own, e)
			continue
		}
		// A workspace's cards can't spoil an embedded proof, so that is played with the embedded pool.
		judged[i], _ = p.shippedAuditor().Pool.Find(e.Name)
		shipped = append(shipped, judged[i])
	}
	found := map[*cards.Entry]*Proof{}
	if err := p.prove(ctx, suite, offers, p.Auditor, own, found); err != nil {
		return nil, err
	}
	if len(shipped) > 0 {
		if suite, offers, err = loadOffers(p.Builtin, p.shippedAuditor(), "manaproof test --builtin", nil, shipped); err != nil {
			return nil, err
		}
		if err := p.prove(ctx, suite, offers, p.shippedAuditor(), shipped, found); err != nil {
			return nil, err
		}
	}
	proofs := make([]*Proof, len(entries))
	for i, e := range judged {
		proofs[i] = found[e]
	}
	return proofs, nil
}

// isShippedProof reports whether an embedded set lists a compiled block, so that the embedded scenarios may prove it.
func (p *Prover) isShippedProof(e *cards.Entry) bool {
	return !p.shippedAuditor().Home(e).IsCompiled()
}

// loadOffers reads no file if no card is wanted.
func loadOffers(w scenario.Workspace, auditor *account.Auditor, command string, paths []string, wanted []*cards.Entry) (*scenario.Suite, scenario.Offers, error) {
	if len(wanted) == 0 {
		return nil, nil, nil
	}
	suite, offers, err := scenario.LoadOffers(w, auditor.Pool, paths, wanted)
	if err == nil {
		suite.Command = command
	}
	return suite, offers, err
}

func (p *Prover) shippedAuditor() *account.Auditor {
	p.once.Do(func() {
		p.shipped = p.Auditor
		if slices.ContainsFunc(p.Auditor.Pool.Sets, func(set *cards.Set) bool { return !set.Builtin }) {
			p.shipped = &account.Auditor{Pool: cards.Builtin(), Resources: p.Auditor.Resources, Oracle: p.Auditor.Oracle}
		}
	})
	return p.shipped
}

// A hearing is one Proof under way.
type hearing struct {
	*Proof
	mutants  []mutant.Mutant
	passing  []*play.Compiled // nil unless every offered scenario passes
	outcomes []outcome        // one for each mutant, if they were played
	rival    *def.Card        // what its text compiles to, if that is to be played beside it
	reworded []*def.Node      // the abilities that its WORDING notes are about
	err      error
}

func (p *Prover) prove(ctx context.Context, suite *scenario.Suite, offers scenario.Offers, auditor *account.Auditor,
	entries []*cards.Entry, found map[*cards.Entry]*Proof,
) error {
	hearings := make([]hearing, len(entries))
	inParallel(ctx, len(entries), func(i int, _ *worker) {
		h := &hearings[i]
		h.Proof = &Proof{Entry: entries[i]}
		if h.err = h.read(auditor); len(offers[h.Entry]) == 0 {
			h.dropCards()
		}
	})
	if err := ctx.Err(); err != nil {
		return err
	}
	var done atomic.Int64
	total := 0
	for _, h := range hearings {
		if h.err != nil {
			return h.err
		}
		total, found[h.Entry] = total+h.Mutants, h.Proof
	}
	judged := func(mutants int) {
		if p.Progress != nil {
			p.Progress(int(done.Add(int64(mutants))), total)
		}
	}
	for sitting := range slices.Chunk(hearings, sittingSize) {
		if err := p.sit(ctx, suite, offers, sitting, judged); err != nil {
			return err
		}
		clear(sitting)
	}
	return nil
}

// sittingSize is how many cards are judged together. Only their scenarios are held compiled.
const sittingSize = 128

// sit plays the scenarios and the mutants of some cards, and concludes their proofs.
func (p *Prover) sit(ctx context.Context, suite *scenario.Suite, offers scenario.Offers, hearings []hearing, judged func(mutants int)) error {
	var cases []*scenario.Case
	resultOf := map[*scenario.Case]*scenario.Result{}
	for _, h := range hearings {
		for _, c := range offers[h.Entry] {
			if _, listed := resultOf[c]; !listed {
				cases, resultOf[c] = append(cases, c), nil
			}
		}
	}
	results, err := suite.With(cases...).RunDirect(ctx, scenario.Options{KeepCompiled: true})
	if err != nil {
		return err
	}
	for i := range results {
		resultOf[results[i].Case] = &results[i]
	}
	inParallel(ctx, len(hearings), func(i int, run *worker) {
		if h := &hearings[i]; h.Entry.Card != nil {
			h.hear(run, offers[h.Entry], resultOf)
		}
	})
	playMutants(ctx, hearings, judged)
	if err := ctx.Err(); err != nil {
		return err
	}
	inParallel(ctx, len(hearings), func(i int, run *worker) {
		h := &hearings[i]
		run.doubter.pool = suite.Pool
		run.doubter.doubt(ctx, h, p.DoubtShipped)
		h.dropCards()
		h.conclude()
		run.doubter.playRival(ctx, h)
	})
	return ctx.Err()
}

// read checks all that can be told from the block and the printed card, and makes the mutants.
func (h *hearing) read(auditor *account.Auditor) error {
	e := h.Entry
	if e.Card == nil {
		h.Faults = slices.Clone(e.Errors)
		return nil
	}
	for _, note := range e.NotesOf(syntax.Inexact) {
		h.Faults.Add(e.File, note.Line, "%s is marked INEXACT: %s", e.Name, note.Subject).Note("Say the clause exactly, and remove the note.")
	}
	comparison, err := auditor.Compare(e)
	h.Faults = append(h.Faults, comparison.Faults()...)
	if comparison.Unread != nil {
		h.Faults = append(h.Faults, comparison.Unread)
	}
	if len(h.Faults) == 0 && !isShipped(e) {
		h.rival, h.reworded = auditor.Rival(e, comparison.Printed), comparison.Reworded
	}
	h.options = mutant.Options{Header: !comparison.HeaderKnown()}
	h.mutants = h.AllMutants()
	h.Mutants = len(h.mutants)
	return err
}

// isShipped reports whether a block is one of the written ones in the binary. The compiler's own tests hold it to those.
func isShipped(e *cards.Entry) bool {
	if e.Set.Builtin {
		return true
	}
	shipped, ok := cards.Builtin().Find(e.Name)
	return ok && shipped.Card != nil && account.SameTree(shipped.Card, e.Card)
}

// dropCards lets go of the mutants' trees, which are most of a large ledger's memory and serve only to be played.
func (h *hearing) dropCards() {
	for i := range h.mutants {
		h.mutants[i].Card = nil
	}
}

// hear checks that the offered scenarios pass, and that the card takes part in them.
func (h *hearing) hear(run *worker, offered []*scenario.Case, resultOf map[*scenario.Case]*scenario.Result) {
	e, before := h.Entry, len(h.Faults)
	var passing []*play.Compiled
	for _, c := range offered {
		if c.Generated {
			continue
		}
		h.Scenarios = append(h.Scenarios, c)
		switch r := resultOf[c]; {
		case r.Verdict == scenario.KnownBug:
			h.Faults.Add(c.File, c.Line, "%q is a known bug, so %s is not live", c.Title(), e.Name)
		case r.Verdict != scenario.Passed:
			h.Faults = append(h.Faults, r.Faults()...)
		case !slices.Contains(r.Participants, e.Card.Name()) && !noticesAny(run, h.mutants, r.Compiled):
			h.Faults.Add(c.File, c.Line, "%q is tagged as proof of %s, but the card takes no part in it", c.Title(), e.Name).
				Note("Play the card, try it with can or cannot, or check what it is like; or else remove the tag.")
		default:
			passing = append(passing, r.Compiled)
		}
	}
	if len(h.Scenarios) == 0 {
		d := h.Faults.Add(e.File, e.Line, "no scenario is tagged @proves:%s", text.Slug(e.Name))
		if len(offered) > 0 {
			d.Message += ", except @generated ones, which prove nothing"
		}
		d.Note("Put that tag above a scenario that plays the card and checks what it does, or have some found: manaproof promote %s --ask", text.Slug(e.Name))
	}
	if len(h.Faults) == before {
		h.passing, h.outcomes = passing, make([]outcome, len(h.mutants))
	}
}

// conclude weighs the outcomes against the block's EQUIVALENT notes.
func (h *hearing) conclude() {
	e := h.Entry
	if e.Card == nil {
		return
	}
	noted := map[string]syntax.Note{}
	for _, note := range e.Equivalents() {
		if _, twice := noted[note.Subject]; twice {
			h.addError(diag.New(note.File, note.Line, "%s has a second EQUIVALENT note for %s", e.Name, note.Subject))
		} else if named := func(m mutant.Mutant) bool { return m.ID == note.Subject }; !slices.ContainsFunc(h.mutants, named) &&
			!slices.ContainsFunc(mutant.Needless(e.Block), named) {
			h.addError(diag.New(note.File, note.Line, "stale EQUIVALENT note: %s has no mutant %s", e.Name, note.Subject).
				Note("Remove the note. If its line was edited, promote names the new id."))
		}
		noted[note.Subject] = note
	}
	h.Trials = make([]Trial, len(h.mutants))
	for i, m := range h.mutants {
		h.Trials[i].Mutant = m
	}
	for i, o := range h.outcomes {
		m := h.mutants[i]
		note, excused := noted[m.ID]
		h.Trials[i] = Trial{Mutant: m, Played: o.trouble == nil, Killer: o.killedIn, Excuse: note.Why}
		switch {
		case o.trouble != nil:
			h.addError(e.At(m.Line, m.Column, "the prover failed on the mutant %s of %s, in which %s", m.ID, e.Name, m.Change).Note("%v", o.trouble))
		case o.killer != nil && excused:
			h.Killed++
			h.addError(diag.New(note.File, note.Line, "the mutant %s of %s is not equivalent: %s kills it", m.ID, e.Name, o.killer.Position()).Note("Remove the note."))
		case o.killer != nil:
			h.Killed++
		case o.refuted != nil:
			h.Trials[i].Excuse, h.Survivors = "", append(h.Survivors, Survivor{Mutant: m, Stumble: o.stumble})
			h.addError(diag.New(note.File, note.Line, "the mutant %s of %s is not equivalent: random play tells it from the card %s", m.ID, e.Name, o.refuted.Detail).
				Note("Remove the note, and write a scenario that catches it."))
		case excused:
			h.Equivalent++
		default:
			h.Survivors = append(h.Survivors, Survivor{Mutant: m, Stumble: o.stumble})
		}
	}
}
