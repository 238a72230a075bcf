package wording

import (
	"fmt"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine/def"
)

// isAction holds the cues whose order counts, since instructions are followed as they are written (CR 608.2c).
var isAction = func() map[string]bool {
	set := map[string]bool{}
	for cue := range strings.SplitSeq("may,deals,fight,gain life,lose life,draw,discard,mill,scry,destroy,regenerate,sacrifice,exile,to hand,"+
		"to battlefield,to library,to graveyard,shuffle,search,reveal,look,tap,untap,put counters,remove counters,move counters,get energy,attach,"+
		"create,emblem,counter,copy,add,unspent mana,exchange control,gain control,from combat,extra turn,end turn,win the game,lose the game,"+
		"cast,play,boost,gain,lose,becomes,prevent,can't block,can't be blocked,can't attack,can't be regenerated,doesn't untap", ",") {
		set[cue] = true
	}
	return set
}()

// A follower walks a tree's instructions beside the printed actions.
type follower struct {
	pair
	found []Mismatch
}

// disordered finds the instructions that come later than they are printed, or more often.
func (p pair) disordered() []Mismatch {
	f := follower{pair: p}
	for _, n := range p.nodes {
		f.follow(n, 0, false)
	}
	return f.found
}

// follow matches a node's instructions with the printed actions from this one on, and returns the first that is left.
// Left says that the node is part of a continuous effect that an instruction leaves behind.
func (f *follower) follow(n *def.Node, next int, left bool) int {
	if n == nil || slices.Contains(f.apart, n) {
		return next
	}
	spec := &def.Specs[n.Op]
	if spec.Kind&def.KindEffect != 0 && n.Op != def.OpChoose || left && spec.Kind&(def.KindStatic|def.KindChange) != 0 {
		next = f.step(n, next)
	}
	from := next
	switch n.Op {
	case def.OpTogether: // it is printed as one action
		for _, part := range n.Arg(def.RoleBody).Args {
			next = max(next, f.follow(part, from, left))
		}
		return next
	case def.OpModes, def.OpOneOf, def.OpIf:
		branches := []*def.Node{n.Arg(def.RoleBody), n.Arg(def.RoleElse)}
		if n.Op != def.OpIf {
			branches = branches[0].Args
		}
		for _, branch := range branches {
			next = max(next, f.follow(branch, from, left))
		}
		return next
	}
	left = n.Op == def.OpLasting || left && spec.Kind&(def.KindAbility|def.KindEffect) == 0
	for _, arg := range n.Args {
		if !left || n.Op != def.OpList {
			from = next
		}
		next = max(next, f.follow(arg, from, left)) // the parts of one continuous effect start together
	}
	return next
}

// step matches one instruction. One whose action is not printed at all is for unprinted to judge.
func (f *follower) step(n *def.Node, next int) int {
	actions := warrantsOf(n)
	printed := func(action string) bool { return slices.Contains(actions, action) }
	if i := slices.IndexFunc(f.Order[next:], printed); i >= 0 {
		return next + i + 1
	}
	if slices.ContainsFunc(f.Order, printed) {
		f.found = append(f.found, Mismatch{"order", int(n.Line),
			fmt.Sprintf("the block has `%s` later or more often than the text, whose order is: %s", def.Specs[n.Op].Name, strings.Join(f.Order, ", ")),
			"Write each instruction once, where it is printed."})
	}
	return next
}
