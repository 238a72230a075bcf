package mutant

import (
	"fmt"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine/def"
)

// header mutates a face's basic land types, which are abilities too (CR 305.6), and with all the rest of its header.
func (g *generator) header(all bool) {
	face := g.printed()
	if all {
		g.headerCost()
		g.headerTypes()
	}
	for i, name := range face.Subtypes {
		color, basic := def.SubtypeOf(name).Basic()
		catch, class := "check that it is a "+name, Effect
		if basic {
			catch, class = "tap it for the mana of a "+name+", or check that it is one", Legality
		}
		if basic || all {
			g.reprint("SUB", edit{"drop " + name, nil, class, "it is no " + name, catch}, func(f *def.Face) { f.Subtypes = slices.Delete(f.Subtypes, i, i+1) })
		}
		other, ok := otherColor(color, func(c def.ManaType) bool { return slices.Contains(face.Subtypes, def.BasicLandNames[c]) })
		if basic && ok {
			g.reprint("SUB", edit{"swap " + name, nil, class, name + " becomes " + def.BasicLandNames[other], catch},
				func(f *def.Face) { f.Subtypes[i] = def.BasicLandNames[other] })
		}
	}
	if all {
		g.headerStat("PT", "power", func(f *def.Face) *def.Stat { return &f.Power })
		g.headerStat("PT", "toughness", func(f *def.Face) *def.Stat { return &f.Toughness })
		g.headerStat("LOYALTY", "loyalty", func(f *def.Face) *def.Stat { return &f.Loyalty })
		g.headerStat("DEFENSE", "defense", func(f *def.Face) *def.Stat { return &f.Defense })
	}
}

func (g *generator) headerCost() {
	face := g.printed()
	if face.Cost.Exists {
		for _, c := range otherCosts(face.Cost) {
			g.reprint("COST", edit{c.name, nil, Legality, fmt.Sprintf("its mana cost is %s", c.cost), c.catch}, func(f *def.Face) { f.Cost = c.cost })
		}
	}
	for color := range def.Colorless {
		if (face.Indicator &^ face.Cost.Colors()).Has(color) {
			g.reprint("COLOR", edit{"drop " + color.String(), nil, Effect, "it is not " + color.String(), "check that it is " + color.String()},
				func(f *def.Face) { f.Indicator &^= color.Set() })
		}
	}
}

func (g *generator) headerTypes() {
	face := g.printed()
	for i, word := range def.SupertypesNames {
		if one := def.Supertypes(1) << i; face.Supertypes&one != 0 {
			g.reprint("TYPE", edit{"drop " + word, nil, Effect, "it is not " + word, "check that it is " + word}, func(f *def.Face) { f.Supertypes &^= one })
		}
	}
	for i, word := range def.TypesNames {
		switch one := def.Types(1) << i; {
		case face.Types&one == 0:
		case one&(def.Instant|def.Sorcery) != 0:
			g.reprint("TYPE", edit{"swap " + word, nil, Legality, "instant and sorcery are swapped", "check whether it can be cast outside a main phase"},
				func(f *def.Face) { f.Types ^= def.Instant | def.Sorcery })
		case face.Types&^(one|def.Kindred) != 0:
			g.reprint("TYPE", edit{"drop " + word, nil, Effect, "it is no " + word, "check that it is one"}, func(f *def.Face) { f.Types &^= one })
		}
	}
}

func (g *generator) headerStat(line, name string, of func(*def.Face) *def.Stat) {
	stat := *of(g.printed())
	if !stat.Printed || stat.Star {
		return
	}
	for i, word := range []string{" less", " more"} {
		if to := stat.Value + int32(2*i-1); to >= 0 {
			g.reprint(line, edit{name + word, nil, Effect, fmt.Sprintf("its %s is %d", name, to), "cast it, and check its " + name},
				func(f *def.Face) { of(f).Value = to })
		}
	}
}

// neverArrives is the one mutant that every card without abilities has: cast or played, it ends in exile.
func (g *generator) neverArrives() {
	from, to, verb := def.Stack, def.Battlefield, "cast"
	switch types := g.printed().Types; {
	case types&def.Land != 0:
		from, verb = def.Hand, "play"
	case types&def.PermanentTypes == 0:
		to = def.Graveyard
	}
	lost := def.New(def.OpStatic, zone(from), def.New(def.OpReroute, def.New(def.OpMoves, def.New(def.OpThis), zone(from), zone(to)), zone(def.Exile)))
	g.reprint("CARD", edit{"never arrives", nil, Effect, "it never reaches the " + to.String(), verb + " it, and check the result"},
		func(f *def.Face) { f.Abilities = append(slices.Clip(f.Abilities), lost) })
}

// reprint adds a mutant of the header line that starts with this word.
func (g *generator) reprint(word string, e edit, change func(*def.Face)) {
	face := *g.printed()
	face.Subtypes = slices.Clone(face.Subtypes)
	change(&face)
	g.add(Mutant{Line: g.headerLine(word), Class: e.class, Change: e.change, Catch: e.catch}, face, e.name, word)
}

func (g *generator) headerLine(word string) int {
	faces := 0
	for i, line := range strings.Split(g.block.Source, "\n") {
		first, _, _ := strings.Cut(strings.ToUpper(strings.TrimSpace(line)), " ")
		if first == "FACE" {
			faces++
		}
		if first == word && max(faces-1, 0) == g.face {
			return g.block.Line + i
		}
	}
	return g.block.Line
}
