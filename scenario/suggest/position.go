package suggest

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/lang"
)

// The seats. The card under test is always Alice's.
const (
	alice engine.Player = iota
	bob
	carol
)

var players = lang.UsualPlayers(engine.MaxPlayers)

func their(p engine.Player) string {
	if p == bob {
		return "his"
	}
	return "her"
}

// A label picks an object out, as a step does.
type label struct {
	name   string
	player engine.Player
	zone   def.Zone
}

func (l label) String() string {
	whose := players[l.player] + "'s " + text.Quote(l.name)
	if l.zone == def.Battlefield {
		return whose
	}
	return whose + " " + lang.Where(l.zone)
}

// A piece is some like objects of a position.
type piece struct {
	label
	spelling string
	count    int
	tapped   bool
	traits   []string // what further Given steps say of it
}

// A position is what a scenario's Given steps say.
type position struct {
	three  bool // Carol plays too
	active engine.Player
	step   def.Step
	pieces []piece
	opens  []string // facts that come before all others
	facts  []string
}

func (p *position) seats() engine.Player {
	if p.three {
		return 3
	}
	return 2
}

func (p *position) find(l label) *piece {
	if i := slices.IndexFunc(p.pieces, func(c piece) bool { return c.label == l }); i >= 0 {
		return &p.pieces[i]
	}
	return nil
}

func (p position) clone() position {
	p.pieces, p.opens, p.facts = slices.Clone(p.pieces), slices.Clone(p.opens), slices.Clone(p.facts)
	for i := range p.pieces {
		p.pieces[i].traits = slices.Clip(p.pieces[i].traits)
	}
	return p
}

var placedZones = [...]def.Zone{def.Battlefield, def.Hand, def.Graveyard, def.Exile, def.Library, def.Command, def.Sideboard}

// landOrders returns the position with each player's basic lands in other orders, so that others pay for the same costs.
func (p *position) landOrders() (others []position) {
	var at []int
	mixed := false
	for i, c := range p.pieces {
		if c.zone == def.Battlefield && slices.Contains(landNames, c.name) {
			mixed = mixed || slices.ContainsFunc(at, func(earlier int) bool { return p.pieces[earlier].player == c.player })
			at = append(at, i)
		}
	}
	for turn := 1; mixed && turn < len(at); turn++ {
		other := p.clone()
		for n, i := range at {
			other.pieces[i] = p.pieces[at[(n+turn)%len(at)]]
		}
		others = append(others, other)
	}
	return others
}

// givens writes the position.
func (p *position) givens() (steps []string) {
	if p.three {
		steps = append(steps, "the players are Alice, Bob and Carol")
	}
	steps = append(steps, p.opens...)
	if p.step == def.StepUntap {
		steps = append(steps, "it is the start of "+players[p.active]+"'s turn")
	} else if p.active != alice || p.step != def.StepPrecombatMain {
		steps = append(steps, "it is "+moment(p.active, p.step))
	}
	for seat := range p.seats() {
		for _, zone := range placedZones {
			if list := p.list(seat, zone); list != "" {
				steps = append(steps, holding(seat, zone, list))
			}
		}
	}
	for _, c := range p.pieces {
		for _, trait := range c.traits {
			steps = append(steps, c.String()+" "+trait)
		}
	}
	return append(steps, p.facts...)
}

func (p *position) list(seat engine.Player, zone def.Zone) string {
	var items []string
	for _, c := range p.pieces {
		if c.player != seat || c.zone != zone {
			continue
		}
		item := text.Quote(c.spelling)
		if c.tapped {
			item = "tapped " + item
		}
		if c.count > 1 {
			item = strconv.Itoa(c.count) + " " + item
		}
		items = append(items, item)
	}
	return strings.Join(items, ", ")
}

// holding says that a player has some cards in a zone.
func holding(p engine.Player, zone def.Zone, list string) string {
	switch zone {
	case def.Battlefield:
		return players[p] + " controls " + list
	case def.Library:
		return fmt.Sprintf("%s has %s on top of %s library", players[p], list, their(p))
	}
	return players[p] + " has " + list + " " + lang.Where(zone)
}

func moment(p engine.Player, step def.Step) string {
	if def.MainPhases.Has(step) {
		return players[p] + "'s " + step.String() + " phase"
	}
	if step == def.StepUpkeep || step == def.StepBeginningOfCombat || step == def.StepEndOfCombat {
		return players[p] + "'s " + step.String()
	}
	return players[p] + "'s " + step.String() + " step"
}

// A script is a position and the When steps from there.
type script struct {
	position
	steps []string
}

// amid reports whether a stop is between two steps of one attack or block, where no check can stand.
func (s *script) amid(stop int) bool {
	if stop == 0 || stop >= len(s.steps) {
		return false
	}
	before, after := strings.SplitN(s.steps[stop-1], " ", 3), strings.SplitN(s.steps[stop], " ", 3)
	return slices.Equal(before[:2], after[:2]) && (before[1] == "attacks" || before[1] == "blocks")
}

func (s script) clone() script { return script{s.position.clone(), slices.Clone(s.steps)} }
