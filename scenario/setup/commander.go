package setup

import (
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/lang"
)

// IsCommanderGame reports whether a step or a setup has said so.
func (p *Position) IsCommanderGame() bool { return p.game.Commander }

func (p *Position) setVariant(commander bool) *lang.Error {
	switch {
	case commander == p.game.Commander:
		return nil
	case p.Described || !commander:
		return lang.Errorf(lang.Span{}, "whether it is a Commander game is said once, before any fact")
	}
	p.game.Commander = true
	for i := range p.game.Players {
		p.game.Players[i].Life = engine.StartingLife(true)
	}
	return nil
}

func (p *Position) needCommanderGame() *lang.Error {
	if p.game.Commander {
		return nil
	}
	return lang.Errorf(lang.Span{}, "only a Commander game has commanders").Note("Start with: Given it is a Commander game")
}

// designate makes a card its owner's commander (CR 903.3).
func (p *Position) designate(o *Object, at lang.Span) *lang.Error {
	if db := p.words.DB(); p.words.IsToken(o.Face) || db.Printed(o.Face).Types == 0 {
		return lang.Errorf(at, "%q is no card, so it can't be a commander (CR 903.3)", db.Name(o.Face))
	}
	if o.commander == nil {
		o.commander = new(engine.Commander)
	}
	return p.needCommanderGame()
}

// setCommander takes a card of the player's own, if one fits. Another's permanent becomes theirs.
func (p *Position) setCommander(it lang.Item, who engine.Player) *lang.Error {
	others := slices.DeleteFunc(p.Objects(), func(o *Object) bool { return o.Owner == who })
	o, err := p.find(it, def.Nowhere, others)
	if err != nil {
		if o, err = p.find(it, def.Nowhere, nil); err != nil {
			return err
		}
	}
	if o.Owner != who && (o.Zone != def.Battlefield || o.commander != nil || o.Owner != o.Controller) {
		return lang.Errorf(it.Span, "%s owns %q, and a commander is its owner's", p.Names[o.Owner], it.Text)
	}
	o.Owner, o.Origin = who, p.Origin
	return p.designate(o, it.Span)
}

// commanderNamed finds a commander in any zone, and among one player's if owner is one.
func (p *Position) commanderNamed(it lang.Item, owner engine.Player) (*engine.Commander, *lang.Error) {
	if err := p.needCommanderGame(); err != nil {
		return nil, err
	}
	others := slices.DeleteFunc(p.Objects(), func(o *Object) bool { return o.commander != nil && (owner == engine.NoPlayer || o.Owner == owner) })
	found, err := p.matching(&it)
	if err == nil && len(found) > 0 && !slices.ContainsFunc(found, func(o *Object) bool { return !slices.Contains(others, o) }) {
		whose := "a"
		if owner != engine.NoPlayer {
			whose = p.Names[owner] + "'s"
		}
		return nil, lang.Errorf(it.Span, "%s is not %s commander", it.Format(p.Names), whose).Note("Given steps apply in order: say first that it is.")
	}
	o, err := p.find(it, def.Nowhere, others)
	if err != nil {
		return nil, err
	}
	return o.commander, nil
}

func (p *Position) setCasts(it lang.Item, who engine.Player, times int32) *lang.Error {
	c, err := p.commanderNamed(it, who)
	if err == nil {
		c.Casts = times
	}
	return err
}

func (p *Position) setCommanderDamage(it lang.Item, to engine.Player, damage int32) *lang.Error {
	c, err := p.commanderNamed(it, engine.NoPlayer)
	if err == nil {
		c.Damage[to], p.LifeOrigins[to] = damage, p.Origin
	}
	return err
}

// placeCommander applies the commander and casts keys of an entry.
func (p *Position) placeCommander(o *Object, e *Entry) *lang.Error {
	switch {
	case e.Commander == nil:
	case !*e.Commander:
		o.commander = nil
	default:
		if err := p.designate(o, lang.Span{}); err != nil {
			return err
		}
	}
	if e.Casts != nil && o.commander == nil {
		return lang.Errorf(lang.Span{}, "casts is counted only of a commander, and %q is none", e.Text)
	}
	if e.Casts != nil {
		o.commander.Casts = *e.Casts
	}
	return nil
}
