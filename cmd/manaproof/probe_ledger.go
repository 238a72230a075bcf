package main

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/manaproof/manaproof/cardkit/account"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/gamelog"
	"github.com/manaproof/manaproof/scenario/gate"
	"github.com/manaproof/manaproof/scenario/probe"
	"github.com/manaproof/manaproof/scenario/proof"
)

const (
	byDefault = -1 // for --refute
	// The games against one note, unless --refute says how many.
	fewestRefuting, mostRefuting = 5, 2000
	gateGames                    = 200
)

func (p *probeCommand) untestedCards(ctx context.Context, env *gamelog.Env, sets []*cards.Set) (entries []*cards.Entry, err error) {
	// The gate lets no shipped card be UNTESTED, which saves proving them all.
	sets = slices.DeleteFunc(slices.Clone(sets), func(set *cards.Set) bool { return set.Builtin })
	ledger, err := p.prover(&account.Auditor{Pool: env.Pool, Resources: p.resources()}).Ledger(ctx, sets)
	if err != nil {
		return nil, err
	}
	for _, row := range ledger.Cards {
		if row.State == proof.Untested && !row.Proof.Entry.Set.IsCompiled() {
			entries = append(entries, row.Proof.Entry)
		}
	}
	return entries, nil
}

// recordRows writes an UNPROVEN row for each card that ran, and returns their names.
func (p *probeCommand) recordRows(env *gamelog.Env, result *probeResult) (names []string, err error) {
	if result.Failures > 0 {
		p.warnf("nothing is recorded, since the probe failed")
		return nil, nil
	}
	for _, c := range result.coverage {
		e, ok := env.Pool.Find(c.Card)
		if !ok || c.Games == 0 {
			continue
		}
		evidence := fmt.Sprintf("played in %d of %s with seed %d", c.Games, text.Count(result.Games, "probe game"), result.Seed)
		if c.Abilities > 0 {
			evidence += fmt.Sprintf(", where %d of its %d abilities ran", c.Abilities-len(c.Idle), c.Abilities)
		}
		if err := account.SetUnproven(".", e, evidence); err != nil {
			return names, err
		}
		names = append(names, c.Card)
	}
	return names, nil
}

// tryNotes plays against the EQUIVALENT notes of the cards that the run is about. Shards share the notes out.
func (p *probeCommand) tryNotes(ctx context.Context, env *gamelog.Env, result *probeResult) error {
	claims, options := probe.Claims(env, result.coverage), p.options
	if options.Games = p.refute; p.refute == byDefault {
		options.Games = min(max(p.options.Games/10/max(len(claims), 1), fewestRefuting), mostRefuting)
	}
	refuter := probe.Refuter{Env: env, Options: options}
	for i, claim := range claims {
		if options.Shards > 0 && i%options.Shards != options.Shard-1 {
			continue
		}
		d, err := refuter.SideBySide(ctx, claim.Mutant.Card)
		if err != nil {
			return err
		}
		if result.Notes++; d == nil {
			continue
		}
		e := claim.Entry
		found := probeFailure{Game: d.Game, Kind: "not-equivalent", first: true, group: 1, File: claim.Note.File, Line: claim.Note.Line,
			Detail:  fmt.Sprintf("the mutant %s of %s is not equivalent: %s", claim.Mutant.ID, e.Name, d.Detail),
			Command: p.command(fmt.Sprintf("--games 1 --refute %d", d.Game), []string{e.Name})}
		if p.out != "" {
			found.Log = filepath.Join(p.out, text.Slug(found.Kind+" "+e.Name+" "+claim.Mutant.ID)+".log")
			if err := d.Log.Save(found.Log); err != nil {
				return err
			}
		}
		result.Failures, result.Failed = result.Failures+1, append(result.Failed, found)
	}
	return nil
}

// probeCheck is the gate's short probe. It has a fixed seed, and writes no file.
func (a *app) probeCheck(ctx context.Context, g *gate.Gate) (outcome gate.Outcome, err error) {
	env, err := envOf(g.Suite.Pool)
	if err != nil {
		return outcome, err
	}
	p := &probeCommand{app: a, options: probe.Options{Seed: 1, Games: gateGames}, refute: byDefault, quiet: true}
	p.own = len(probe.CardsOf(env, entriesOf(g.OwnSets()))) > 0
	if env, err = p.selectCards(ctx, env); err != nil {
		return outcome, err
	}
	result, err := p.play(ctx, env)
	if err != nil {
		return outcome, err
	}
	for _, f := range result.Failed {
		outcome.Faults.Add(f.File, f.Line, "%s in game %d: %s", f.Kind, f.Game, f.Detail).Note("Run again: %s", f.Command)
	}
	outcome.Summary = fmt.Sprintf("%s (%d failed), %s tried", text.Count(result.Games, "random game"), result.Failures, text.Count(result.Notes, "EQUIVALENT note"))
	return outcome, nil
}
