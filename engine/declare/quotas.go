package declare

import "math/bits"

// MaxQuotas is how many quotas one declaration can have.
const MaxQuotas = 64

// AddQuota limits how many actors may take part with the pairs that have the bit which it returns.
func (d *Choices) AddQuota(most int32) uint64 {
	d.quotas, d.intricate = append(d.quotas, most), true
	return 1 << (len(d.quotas) - 1)
}

// Crowded reports whether a pair has been picked, and its actor is one of too many.
func (d *Choices) Crowded(i int) bool {
	p := &d.Pairs[i]
	return p.Picked && (d.Actors[p.by].Solitary && d.parties > 1 || !d.haveRoom(p.Quotas, 0))
}

// admits reports whether the actor of a pair takes part already, or may join those that do.
func (d *Choices) admits(p *Pair) bool {
	a := &d.Actors[p.by]
	return a.picked > 0 || d.hermits == 0 && (!a.Solitary || d.parties == 0) && d.haveRoom(p.Quotas, 1)
}

func (d *Choices) haveRoom(quotas uint64, room int32) bool {
	for ; quotas != 0; quotas &= quotas - 1 {
		if d.quotas[bits.TrailingZeros64(quotas)] < room {
			return false
		}
	}
	return true
}

// countParty notes that an actor has come to take part with a pair, or with a step of -1 has ceased to.
func (d *Choices) countParty(p *Pair, step int32) {
	if d.parties += step; d.Actors[p.by].Solitary {
		d.hermits += step
	}
	for quotas := p.Quotas; quotas != 0; quotas &= quotas - 1 {
		d.quotas[bits.TrailingZeros64(quotas)] -= step
	}
}

// seatsLeft is at least as many actors as could still come to take part.
func (d *Choices) seatsLeft() int32 {
	seats := int32(len(d.Actors))
	common := uint64(1)<<len(d.quotas) - 1
	for i := range d.Pairs {
		common &= d.Pairs[i].Quotas
	}
	for ; common != 0; common &= common - 1 {
		seats = min(seats, max(0, d.quotas[bits.TrailingZeros64(common)]))
	}
	return seats
}
