package engine

import "github.com/manaproof/manaproof/engine/declare"

// declaration is the attacks or blocks that are being declared, and how far the picks have been applied, so that the next needn't start over.
type declaration struct {
	declare.Choices
	underWay      bool
	version       uint32
	piece, cursor int
}

func pairingOf(o Option) declare.Pairing { return declare.Pairing{Actor: o.Object, Against: o.Other} }

// declare asks for a declaration pair by pair, offering only pairs that are part of some legal one.
// It is false while it waits. The picks are the step's first answers.
func (s *State) declare(p Player, reason Reason, kind OptionKind, layOut func()) bool {
	d := &s.d.declared
	if s.fresh(); !d.underWay || d.version != s.d.version {
		layOut()
		d.Solve()
		d.underWay, d.version, d.piece, d.cursor = true, s.d.version, 0, 0
	}
	for s.cursor = d.cursor; ; d.piece, d.cursor = d.piece+1, s.cursor {
		picks, ok := s.answered()
		if !ok {
			if d.Legal() {
				s.offer(Option{Kind: OptDone})
			}
			for _, i := range d.Next(s.Settings.Reference) {
				s.offer(Option{Kind: kind, Object: d.Pairs[i].Actor, Other: d.Pairs[i].Against})
			}
			if picks, ok = s.ask(Question{Player: p, Reason: reason, Form: Series, Piece: d.piece, Min: 1, Max: 1}); !ok {
				return false
			}
		}
		if picks[0].Kind == OptDone {
			d.underWay = false
			return true
		}
		d.Pick(d.Find(pairingOf(picks[0])))
	}
}
