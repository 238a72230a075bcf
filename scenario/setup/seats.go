package setup

import (
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/lang"
)

// seat names the players. One who is new has the usual life and library.
func (p *Position) seat(names []string) {
	p.Names = names
	for len(p.game.Players) < len(names) {
		seat := engine.Player(len(p.game.Players))
		p.game.Players = append(p.game.Players, engine.PlayerPosition{Life: engine.StartingLife(p.game.Commander)})
		p.libraries[seat] = p.make(engine.Filler, seat, def.Library, defaultLibrary)
	}
}

// Settled reports whether the players' names are final, so that a setup can't give others.
func (p *Position) Settled() bool { return p.named || len(p.Names) > lang.FewestPlayers }

func (p *Position) setPlayers(names []string) *lang.Error {
	if p.Described || p.named || len(p.Script) > 0 || len(names) < len(p.Names) {
		return lang.Errorf(lang.Span{}, "the players are named once, before any fact, answer or new game")
	}
	p.named = true
	p.seat(names)
	return nil
}

// SeatDecks makes room for one player for each deck of a new game, unless the players are already known.
func (p *Position) SeatDecks(decks int) *lang.Error {
	switch {
	case decks == len(p.Names):
	case p.Settled() || !slices.Equal(p.Names, lang.DefaultPlayers()):
		return lang.Errorf(lang.Span{}, "there are %d decks for %d players, %s", decks, len(p.Names), lang.JoinPlayers(p.Names))
	default:
		p.seat(lang.UsualPlayers(decks))
	}
	return nil
}

// setLoss has a player leave the game, with the library that nobody has described.
func (p *Position) setLoss(who engine.Player, loss engine.Ending) {
	was := p.game.Players[who].Loss
	p.game.Players[who].Loss = loss
	switch {
	case loss != engine.NotEnded:
		p.libraries[who] = slices.DeleteFunc(p.libraries[who], func(o *Object) bool { return o.Face == engine.Filler })
	case was != engine.NotEnded:
		p.add(p.make(engine.Filler, who, def.Library, defaultLibrary), who, def.Library)
	}
}

// strayOfLoser is the fault of an object that belongs to a player who has left.
func (p *Position) strayOfLoser(all []*Object) *Fault {
	for _, o := range all {
		for _, who := range [...]engine.Player{o.Owner, o.Controller} {
			if p.game.Players[who].Loss != engine.NotEnded {
				return &Fault{o.Origin, lang.Errorf(lang.Span{}, "%s has left the game, and so can't have %q (CR 800.4a)", p.Names[who], p.words.DB().Name(o.Face))}
			}
		}
	}
	return nil
}
