package play

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/lang"
)

// checksRequest reports whether a Then is about the Request that is waiting.
func (s *step) checksRequest() bool {
	return s.Op == lang.IsAsked || s.Op == lang.AskedOptions || s.Op == lang.DecidesFor || s.Trial && (s.Op == lang.Answer || s.Op == lang.Pay)
}

func (r *Run) check(s *step) *fault {
	if s.Op == lang.InvariantsHold {
		return r.checkInvariants()
	}
	g := &r.main
	atRequest, f := r.reach(s)
	if f == nil {
		f = g.judge(s)
	}
	if f != nil {
		return f
	}
	g.checked = g.checked || atRequest
	r.noticed.note(s, g.board().Step())
	r.noteResult(s)
	return nil
}

// reach brings the game to where a check is made, which is at priority unless the check is about the waiting Request.
func (r *Run) reach(s *step) (atRequest bool, f *fault) {
	g := &r.main
	atRequest = g.req != nil && (s.checksRequest() && s.Reason != engine.Priority || s.declares() == g.req.Reason)
	if !atRequest && !g.checked && !r.blocksFollow() && !g.knownLoss(s) {
		f = g.ready()
	}
	return atRequest, f
}

func (g *game) judge(s *step) *fault {
	if s.Trial {
		return g.checkTrial(s)
	}
	switch s.Op {
	case lang.ItIsStep, lang.ItIsTurn:
		if s.Op == lang.ItIsTurn && g.board().Turn() == s.N || s.Op == lang.ItIsStep && g.board().Active() == s.Player && g.board().Step() == s.Step {
			return nil
		}
		return g.differs(s, "it is turn %d, %s", g.board().Turn(), g.moment())
	case lang.HasLife, lang.HasEnergy, lang.HasPoison, lang.PlayerHasCounters, lang.PlayerIsDesignated, lang.PlayerHasKeyword, lang.PlayedLands, lang.HasMana:
		return g.checkPlayer(s)
	case lang.Controls, lang.HasCards, lang.HasCount, lang.HasOnTop, lang.LibraryIs, lang.StackIs:
		return g.checkZone(s)
	case lang.ControlsCount, lang.StackHas:
		return g.checkCount(s)
	case lang.HasPriority, lang.IsAsked, lang.AskedOptions, lang.DecidesFor, lang.WasAsked:
		return g.checkRequest(s)
	case lang.Triggered, lang.WasRevealed, lang.LookedAt, lang.WasShuffled:
		return g.checkHistory(s)
	case lang.ItIsDaytime:
		if (g.board().Daytime().String() == s.Words[0].Key) != s.Not {
			return nil
		}
		return g.differs(s, "it is %s", g.board().Daytime())
	case lang.CanSee:
		return g.checkSight(s)
	case lang.PlayersAre:
		if slices.EqualFunc(g.run.c.players, s.Words, func(name string, w lang.Word) bool { return text.Fold(name) == w.Key }) {
			return nil
		}
		return g.differs(s, "the players are %s", lang.JoinPlayers(g.run.c.players))
	case lang.IsCommanderGame, lang.IsCommander, lang.HasCast, lang.HasCommanderDamage:
		return g.checkCommander(s)
	case lang.Loses, lang.IsInGame:
		return g.checkLoss(s)
	case lang.Wins, lang.IsDraw, lang.IsOver:
		return g.checkResult(s)
	case lang.PositionIs:
		return g.checkPosition(s.position)
	case lang.LogMatches:
		return g.run.checkLog(s)
	}
	return g.checkObject(s)
}

// differs is the failure of a check, with what is so instead.
func (g *game) differs(s *step, format string, args ...any) *fault {
	actual := fmt.Sprintf(format, args...)
	f := faultf(StateCheck, lang.Span{}, "%s", actual)
	return f.notef("expected: %s", text.Plain(s.text)).notef("  actual: %s", actual)
}

func (g *game) checkPlayer(s *step) *fault {
	var have int32
	var format string
	switch p := s.Player; s.Op {
	case lang.HasLife:
		have, format = g.board().Life(p), "%s has %d life"
	case lang.HasEnergy:
		have, format = g.board().Counters(p.Ref(), def.Energy), "%s has %d energy"
	case lang.HasPoison:
		have, format = g.board().Counters(p.Ref(), def.Poison), "%s has %d poison counters"
	case lang.PlayerHasCounters:
		have, format = g.board().Counters(p.Ref(), s.counter), "%s has %d "+s.Words[0].Text+" counters"
	case lang.PlayerIsDesignated:
		if g.isDesignated(s, p.Ref()) == s.Not {
			return g.differs(s, "%s has these designations: %s", g.name(p), g.designationsText(g.board().Designations(p.Ref())))
		}
		return nil
	case lang.PlayerHasKeyword:
		if g.board().hasKeyword(g.db, p.Ref(), &s.keyword) == s.Not {
			return g.differs(s, "%s %s", g.name(p), g.keywordsOf(p.Ref()))
		}
		return nil
	case lang.PlayedLands:
		have, format = g.board().LandsPlayed(p), "%s has played %d lands this turn"
	default:
		if pool := g.board().Pool(p); pool != s.Mana {
			return g.differs(s, "%s has %s in their mana pool", g.name(p), manaText(pool))
		}
		return nil
	}
	if (have == s.N) != s.Not {
		return nil
	}
	return g.differs(s, format, g.name(s.Player), have)
}

func manaText(m def.Mana) string {
	switch total := m.Total(); {
	case total == 0:
		return "no mana"
	case total > 100:
		return strconv.Itoa(int(total)) + " mana"
	}
	return m.String()
}

func (g *game) checkLoss(s *step) *fault {
	by := g.board().Result().Losses[s.Player]
	holds := by == engine.NotEnded
	if s.Op == lang.Loses {
		holds = by != engine.NotEnded && (s.Ending == engine.NotEnded || s.Ending == by)
	}
	switch {
	case holds != s.Not:
		return nil
	case by == engine.NotEnded && (g.req == nil || g.board().Seats() == lang.FewestPlayers):
		return g.differs(s, "%s", g.outcome())
	}
	return g.differs(s, "%s", g.standing(s.Player))
}

func (g *game) checkResult(s *step) *fault {
	var holds bool
	switch result := g.board().Result(); s.Op {
	case lang.Wins:
		holds = result.Over() && result.Winner == s.Player
	case lang.IsDraw:
		holds = result.Over() && result.Winner == engine.NoPlayer
	default:
		holds = result.Over() != s.Not
	}
	if holds {
		return nil
	}
	return g.differs(s, "%s", g.outcome())
}

func (r *Run) checkLog(s *step) *fault {
	if r.options.Golden == nil {
		return nil
	}
	log := r.story().LogLike(func() string {
		if r.options.Saved == nil {
			return ""
		}
		return r.options.Saved(s.goldenName())
	})
	if err := r.options.Golden(s.goldenName(), log); err != nil {
		return faultf(GoldenMismatch, lang.Span{}, "%v", err)
	}
	return nil
}
