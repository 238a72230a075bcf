package english

import (
	"slices"
	"strings"
)

// The keyword abilities (CR 702), by what follows their names. Each is emitted by name, and a card is refused unless
// the card language knows it.
var (
	plainKeywords = strings.Split("aftermath,ascend,assist,banding,bargain,battle cry,cascade,changeling,choose a background,cipher,compleated,"+
		"conspire,convoke,daybound,deathtouch,decayed,defender,delve,demonstrate,dethrone,devoid,doctor's companion,double strike,enlist,epic,"+
		"evolve,exalted,exploit,extort,fear,first strike,flanking,flash,flying,fuse,gravestorm,haste,hexproof,horsemanship,improvise,"+
		"increment,indestructible,infect,ingest,intimidate,job select,jump-start,lifelink,living metal,living weapon,melee,menace,mentor,myriad,"+
		"nightbound,paradigm,partner,persist,phasing,provoke,prowess,ravenous,reach,read ahead,rebound,retrace,riot,shadow,shroud,skulk,"+
		"soulbond,space sculptor,split second,station,storied,storm,sunburst,training,trample,trample over planeswalkers,umbra armor,undaunted,undying,unleash,vigilance,wither", ",")
	numberKeywords = strings.Split("absorb,afflict,afterlife,amplify,annihilator,backup,bloodthirst,bushido,casualty,crew,devour,dredge,"+
		"fabricate,fading,firebending,frenzy,graft,hideaway,mobilize,modular,poisonous,rampage,renown,ripple,saddle,soulshift,teamwork,toxic,"+
		"tribute,vanishing", ",")
	costKeywords = strings.Split("aura swap,bestow,blitz,buyback,cleave,cumulative upkeep,cycling,dash,disguise,disturb,echo,embalm,emerge,"+
		"encore,entwine,equip,escalate,escape,eternalize,evoke,flashback,foretell,fortify,freerunning,harmonize,kicker,level up,madness,"+
		"megamorph,miracle,more than meets the eye,morph,multikicker,mutate,ninjutsu,offspring,outlast,overload,plot,prowl,reconfigure,recover,"+
		"replicate,scavenge,sneak,spectacle,squad,surge,transfigure,transmute,unearth,ward,warp,web-slinging", ",")
	numberAndCostKeywords = strings.Split("awaken,impending,reinforce,suspend", ",")
	// otherKeywords have a form of their own, or none yet.
	otherKeywords = strings.Split("affinity,boast,champion,companion,craft,enchant,exhaust,for mirrodin,forecast,gift,haunt,max speed,mayhem,power-up,"+
		"protection,prototype,solved,splice,spree,start your engines,tiered,to solve,visit", ",")
)

var (
	plainKeyword = newGlossary[*node]("plain-keyword")
	keyword      = newGlossary[[]*node]("keyword")
	abilityList  = newCategory[[]*node]("abilities") // those that are gained
	grantable    = newCategory[[]*node]("grantable")
	guardedFrom  = newCategory[*node]("guarded-from")

	// landwalk is a word such as "swampwalk", and typecycling one such as "plainscycling". Each lowers to its type.
	landwalk    = compound("landwalk", "walk")
	typecycling = compound("typecycling", "cycling")
)

func compound(name, ending string) *category[*node] {
	return scanned(name, func(in *paragraph, at int) (*node, int) {
		stem, ok := strings.CutSuffix(in.words[at], ending)
		if !ok || stem == "" {
			return nil, 0
		}
		t, ok := in.face.typeWord(strings.ToUpper(stem[:1]) + stem[1:])
		return found(t.node(), ok && t.singular)
	})
}

var keywordSpelling = strings.NewReplacer(" ", "-", "'", "")

func keywordNode(name string, args ...*node) []*node {
	return []*node{call(keywordSpelling.Replace(name), args...)}
}

func init() {
	for _, name := range plainKeywords {
		plainKeyword.is(name, func(p phrase) *node {
			p.require(name != "ascend" || !p.isSpell, "an instruction that is read as a static ability")
			return keywordNode(name)[0]
		})
	}
	keyword.is("<plain-keyword>", plainKeyword.all)
	for _, name := range numberKeywords {
		keyword.is(name+" <numeral>", func(p phrase) []*node {
			k := keywordNode(name, integer(numeral.of(p)))
			p.linkKeyword(k[0])
			return k
		})
	}
	for _, name := range costKeywords {
		keyword.is(name+" (<mana> | — <costs> .)", func(p phrase) []*node { return keywordNode(name, p.keywordCost()) })
	}
	for _, name := range numberAndCostKeywords {
		keyword.is(name+" <numeral> — <mana>", func(p phrase) []*node { return keywordNode(name, integer(numeral.of(p)), p.keywordCost()) })
	}
	keyword.is("[<adjective>] <landwalk>", func(p phrase) []*node { return keywordNode("landwalk", and(adjective.of(p), landwalk.of(p))) })
	keyword.is("artifact landwalk", func(phrase) []*node { return keywordNode("landwalk", word("artifact")) })
	keyword.is("[<supertype>] <typecycling> <mana>", func(p phrase) []*node {
		what := typecycling.of(p)
		if supertype.in(p) {
			what = and(word(supertype.of(p)), what)
		}
		return keywordNode("typecycling", what, p.keywordCost())
	})
	keyword.is("partner with <name>", func(p phrase) []*node { return keywordNode("partner with", cardName.of(p)) })
	for _, name := range []string{"character select", "father & son", "friends forever", "survivors"} {
		keyword.is("partner — "+name, func(phrase) []*node { return keywordNode("partner " + strings.Replace(name, "&", "and", 1)) })
	}
	keyword.is("affinity for <description>", func(p phrase) []*node {
		d := p.describing(permanents)
		p.require(d.plural, "a singular noun with no article")
		return keywordNode("affinity", d.selector())
	})
	keyword.is("protection from <guarded-from> [and from <guarded-from> | , from <guarded-from> , and from <guarded-from>]", func(p phrase) (all []*node) {
		for _, from := range guardedFrom.all(p) { // CR 702.16g
			all = append(all, call("protection", from))
		}
		return all
	})
	grantable.is("<keyword>", keyword.of)
	grantable.is("“ <ability> ”", func(p phrase) []*node {
		inner, known := ability.each(p)[0].anew(), len(p.abilities)
		inner.granted, inner.names = true, p.names
		inner.self.kind = kind{sort: permanents, nouns: []string{"creature"}, zone: battlefield}
		if p.tokenText != nil && !p.tokenText.isA("creature") {
			inner.self.nouns = p.tokenText.nouns
		}
		ability.lower(inner)
		var quoted []*node
		for _, a := range p.abilities[known:] {
			quoted = append(quoted, word(a.String())) // nothing outside the quotes may change it
		}
		p.abilities = p.abilities[:known]
		return quoted
	})
	abilityList.is("<grantable> [[,] and <grantable>] | <grantable> , <grantable> , {<grantable> ,} and <grantable>", func(p phrase) []*node {
		return slices.Concat(grantable.all(p)...)
	})
}

func (p phrase) keywordCost() *node {
	if mana.in(p) && p.x != nil && p.x != p.chosenX {
		return list(p.manaCost())
	}
	if mana.in(p) {
		return list(word(mana.of(p)))
	}
	inner := p.anew()
	inner.self.sort |= cards
	cost := inner.paid(costs)
	p.refuseIf(inner.from != nowhere, "a keyword's cost that moves the card")
	return cost
}

// mechanicAt names the keyword that starts at a token, if any does.
func mechanicAt(in *paragraph, at int) string {
	rest := strings.Join(in.words[at:min(at+5, len(in.words))], " ") + " "
	for _, names := range [][]string{otherKeywords, plainKeywords, numberKeywords, costKeywords, numberAndCostKeywords} {
		for _, name := range names {
			if strings.HasPrefix(rest, name) && rest[len(name)] == ' ' {
				return name
			}
		}
	}
	return ""
}
