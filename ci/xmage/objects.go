package main

import (
	"maps"
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
)

// namesakes is how many different objects of one name are tried for an answer.
const namesakes = 3

// objectAnswers lists the picks of objects that the queues could mean. Which queue XMage reads depends on how it coded the card.
func (g *game) objectAnswers(req *engine.Request, q queues) (list []answer) {
	if len(req.Options) == 0 || req.Options[len(req.Options)-1].Kind != engine.OptObject {
		if rest, ok := q.skipAny(); ok && req.Min == 0 {
			list = append(list, answer{choice: engine.Choice{}, rest: rest})
		}
		if front, rest := q.front(choices); req.Min == 0 && (front == yes || front == no) {
			list = append(list, answer{choice: engine.Choice{}, rest: q}, answer{choice: engine.Choice{}, rest: rest})
		}
		return list
	}
	if at := slices.IndexFunc(q[choices], func(e entry) bool { return e.text == "Assist" }); at >= 0 && req.Reason == engine.Choose &&
		engine.HasKeyword(g.s, g.db, req.Source, def.Keyword{Bit: def.Assist}, "") {
		q = q.without(choices, at)
	}
	list = g.picksFrom(req, q)
	// XMage may first ask whether to pick at all, or whether to change a target.
	front, rest := q.front(choices)
	retargets := g.retargets(req)
	none, mayDecline := g.noPick(req)
	switch {
	case front == yes && (mayDecline || retargets):
		if picks := g.picksFrom(req, rest); len(picks) > 0 {
			list = append(picks, list...)
		} else if own := g.unscripted(req); !g.Strict || len(g.distinct(req, indexes(len(req.Options)))) == 1 {
			for _, choice := range own {
				if len(choice) > 0 {
					list = append(list, answer{choice: choice, rest: rest})
				}
			}
		}
	case front == no && retargets:
		list = slices.Insert(list, 0, answer{choice: none, rest: rest})
	case front == no && mayDecline:
		list = append(list, answer{choice: none, rest: rest})
	}
	if retargets && req.Piece > 0 || req.Form == engine.Series && req.Piece > 0 && mayDecline {
		list = append(list, answer{choice: none, rest: q})
	}
	return g.amidConsents(req, q, append(list, g.afterZone(req, q)...))
}

// retargets reports whether a Request is for a new target, and not for one of several that depend on each other.
func (g *game) retargets(req *engine.Request) bool {
	return req.Reason == engine.Target && req.Form == engine.Series && req.Options[0].Kind != engine.OptDone && len(engine.Targets(g.s, g.db, req.Source)) > 0
}

// noPick is the reply that picks nothing, or that keeps a target as it is, and whether nothing may be picked.
func (g *game) noPick(req *engine.Request) (engine.Choice, bool) {
	if g.retargets(req) {
		old := engine.Targets(g.s, g.db, req.Source)
		return engine.Choice{max(0, slices.IndexFunc(req.Options, func(o engine.Option) bool { return slices.Contains(old[min(req.Piece, len(old)):], o.Object) }))}, false
	}
	if req.Options[0].Kind == engine.OptDone {
		return engine.Choice{0}, true
	}
	return engine.Choice{}, req.Min == 0
}

func (g *game) picksFrom(req *engine.Request, q queues) (list []answer) {
	sources := [][]queue{{choices}, {targets}}
	if req.Reason == engine.Target && len(q[aimed]) > 0 {
		sources = [][]queue{{aimed, targets}, {targets}} // the one that is written may be for a later mode
	} else if req.Reason == engine.Target || req.Reason == engine.Search || req.Reason == engine.Scry || req.Reason == engine.Surveil {
		slices.Reverse(sources)
	}
	if req.Reason != engine.Target && req.Max > 1 && len(q[choices]) > 0 && len(q[targets]) > 0 { // XMage may ask zone by zone
		sources = append(sources, []queue{choices, targets})
	}
	none, mayDecline := g.noPick(req)
	for _, from := range sources {
		if rest, ok := q.skip(from[0]); ok && mayDecline {
			list = append(list, answer{choice: none, rest: rest})
		}
		for nth := range namesakes {
			list = append(list, g.pick(req, q, from, nth)...)
		}
	}
	if len(q[aimed]) > 0 && req.Reason == engine.Target && mayDecline { // the target that is written may be for a later slot
		list = append(list, answer{choice: none, rest: q})
	}
	return list
}

// pick takes objects from queues while they fit. It lists each point at which the pick could end, the fullest first.
// Of several different objects that the first entry fits, it takes the nth.
func (g *game) pick(req *engine.Request, q queues, from []queue, nth int) (list []answer) {
	picks, shares := engine.Choice{}, map[engine.Ref]int32{}
	fitting := func(e entry) (fits []int) {
		for i, o := range req.Options {
			if o.Kind == engine.OptObject && !slices.Contains(picks, i) && g.means(e.text, o.Object) {
				fits = append(fits, i)
			}
		}
		return fits
	}
	for _, in := range from {
		at := slices.IndexFunc(q[in], func(e entry) bool {
			return in == targets && len(fitting(e)) > 0 || in != targets && !isSkip(e.text)
		})
		for ; at >= 0 && at < len(q[in]) && len(picks) < req.Max; nth = 0 {
			e := q[in][at]
			fits := g.distinct(req, fitting(e))
			if nth >= len(fits) {
				break
			}
			picks, q = append(picks, fits[nth]), q.without(in, at)
			shares[req.Options[fits[nth]].Object] = e.share
			if given := q[targets]; in == aimed && len(given) > 0 && given[0].share > 0 && given[0].text == e.text { // its share is written apart
				shares[req.Options[fits[nth]].Object], q = given[0].share, q.without(targets, 0)
			}
			if len(picks) < req.Min || at < len(q[in]) && q[in][at].joined && in != aimed && len(picks) < req.Max && len(fitting(q[in][at])) > 0 {
				continue
			}
			a := answer{choice: slices.Clone(picks), rest: q, shares: maps.Clone(shares)}
			list = slices.Insert(list, 0, a)
			if after := max(in, targets); req.Form == engine.Set && req.Min < req.Max && at < len(q[after]) && isSkip(q[after][at].text) {
				a.rest = q.without(after, at)
				list = slices.Insert(list, 0, a)
			}
		}
		if len(picks) == 0 {
			return nil
		}
	}
	// What the script leaves of a pick is made up if it is forced, or if the AI may decide.
	left := slices.DeleteFunc(indexes(len(req.Options)), func(i int) bool { return slices.Contains(picks, i) })
	if short := req.Min - len(picks); short > 0 && (!g.Strict || short == len(left) || len(g.distinct(req, left)) == 1) {
		list = append(list, answer{choice: append(picks, left[:short]...), rest: q, shares: shares})
	}
	return list
}
