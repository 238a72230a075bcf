package syntax

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/manaproof/manaproof/cards/macros"
	"github.com/manaproof/manaproof/engine/def"
)

// macroKinds gives what a macro stands as, by the word that starts it.
var macroKinds = map[string]def.Kind{"RULES": def.KindAbility, "KEYWORD": def.KindAbility, "ACTION": def.KindEffect, "TOKEN": def.KindToken, "PHRASE": def.KindSelector, "COST": def.KindCost}

// rulesPrefix marks the abilities that the rules supply, which no card can name.
const rulesPrefix = "rules of "

// The macros join def.Specs before anything can read a card. Only their first lines are read until one is used.
func init() {
	files, _ := fs.Glob(macros.FS, "*.macros") // the pattern is well formed
	for _, name := range files {
		content, _ := macros.FS.ReadFile(name) // it is embedded
		specs, err := readMacros("cards/macros/"+name, string(content))
		if err != nil {
			panic(err) // any test of this package finds it
		}
		for _, spec := range specs {
			if name, inherent := strings.CutPrefix(spec.Name, rulesPrefix); inherent {
				def.Rules[name] = spec.Macro
			} else {
				def.Define(spec)
			}
		}
	}
}

// readMacros splits a file into macros. Each has a heading, a RULE line, perhaps DOC and WORDS lines, its indented body, and END.
func readMacros(file, content string) (specs []def.Spec, err error) {
	var spec def.Spec
	var start, first, number, offset int
	for raw := range strings.Lines(content) {
		number, offset = number+1, offset+len(raw)
		word, rest, _ := strings.Cut(strings.TrimRight(raw, "\r\n"), " ")
		switch kind, starts := macroKinds[word]; {
		case word == "" || word[0] == '#':
		case starts && spec.Macro == nil:
			if spec, err = macroHeading(kind, rest); err != nil {
				return nil, fmt.Errorf("%s:%d: %w", file, number, err)
			}
			if word == "RULES" {
				spec.Name = rulesPrefix + spec.Name
			}
			start, first = offset-len(raw), number
		case spec.Macro == nil:
			return nil, fmt.Errorf("%s:%d: this line is outside every macro", file, number)
		case word == "RULE":
			spec.Macro.Rule = rest
		case word == "WORDS":
			spec.Macro.Words = rest
		case word == "VARIETY-OF":
			spec.Macro.VarietyOf = rest
		case word == "DOC":
			spec.Doc = rest + " "
		case word == "END" && spec.Macro.Rule != "":
			spec.Doc += "CR " + spec.Macro.Rule + "."
			spec.Macro.Body = macroBody(&Block{Name: spec.Name, File: file, Line: first, Source: content[start:offset]}, spec)
			specs, spec = append(specs, spec), def.Spec{}
		default:
			return nil, fmt.Errorf("%s:%d: a macro has a RULE line, perhaps DOC and WORDS lines, indented lines, and END", file, number)
		}
	}
	if spec.Macro != nil {
		return nil, fmt.Errorf("%s:%d: the macro has no END", file, first)
	}
	return specs, nil
}

// macroHeading reads a macro's name and parameters, which are written as Usage writes them.
func macroHeading(kind def.Kind, heading string) (def.Spec, error) {
	name, params, _ := strings.Cut(heading, " ")
	spec := def.Spec{Name: name, Kind: kind, Macro: &def.Macro{Words: strings.ReplaceAll(name, "-", " ")}}
	required, optional, _ := strings.Cut(strings.TrimSuffix(params, "}"), "{")
	for i, list := range [...]string{required, optional} {
		for written := range strings.SplitSeq(list, ",") {
			if strings.TrimSpace(written) == "" {
				continue
			}
			label, kindName, _ := strings.Cut(strings.TrimSpace(written), ": ")
			at := slices.Index(kindNames[:], strings.Trim(kindName, "[]"))
			if at < 0 {
				return spec, fmt.Errorf("%q is not a parameter: write `name: kind` or `name: [kind]`", written)
			}
			p := def.Param{Name: label, Kind: 1 << at, Optional: i == 1, List: kindName[0] == '['}
			if !giveRole(&p, spec.Params) {
				return spec, fmt.Errorf("too many parameters are of the kind of `%s`", label)
			}
			spec.Params = append(spec.Params, p)
		}
	}
	return spec, nil
}

// giveRole gives a parameter the role that the engine's nodes give to such a one, so that the prover treats them alike.
func giveRole(p *def.Param, earlier []def.Param) bool {
	roles := []def.Role{def.RoleWord, def.RoleItems}
	switch {
	case p.Name == "player":
		roles, p.Wants = []def.Role{def.RoleWho}, def.People
	case p.Kind == def.KindSelector:
		roles = []def.Role{def.RoleWhat, def.RoleOther}
	case p.Kind == def.KindAmount:
		roles = []def.Role{def.RoleAmount, def.RoleSecond}
	case p.Kind == def.KindCost:
		roles = []def.Role{def.RoleCost}
	case p.Kind == def.KindCondition:
		roles = []def.Role{def.RoleCond}
	case p.Kind == def.KindVar:
		roles = []def.Role{def.RoleAs}
	case p.List && p.Kind&(def.KindEffect|def.KindAbility|def.KindChange|def.KindStatic) != 0:
		roles = []def.Role{def.RoleBody, def.RoleElse}
	}
	for _, p.Role = range roles {
		if !slices.ContainsFunc(earlier, func(other def.Param) bool { return other.Role == p.Role }) {
			return true
		}
	}
	return false
}

// macroBody reads the indented lines of a macro when they are first wanted.
func macroBody(b *Block, spec def.Spec) func() []*def.Node {
	return sync.OnceValue(func() []*def.Node {
		p, number := parser{block: b, params: spec.Params}, b.Line
		for raw := range strings.Lines(b.Source) {
			if l := newLine(raw, number); l.indent != "" && l.text != "" && l.text[0] != '#' {
				p.lines = append(p.lines, l)
			}
			number++
		}
		if len(p.lines) == 0 {
			return nil
		}
		lines := p.newExpr(token{}, formBlock)
		p.indented(lines, "")
		body := p.resolve(lines, def.Param{Kind: spec.Kind, List: true})
		if len(b.Errors) > 0 {
			panic(b.Errors.Err()) // TestEveryMacroLoads finds it
		}
		return body.Args
	})
}

// parameter resolves `%name` in the body of a macro.
func (p *parser) parameter(e *expr, want def.Param) *def.Node {
	i := slices.IndexFunc(p.params, func(param def.Param) bool { return "%"+param.Name == e.text })
	if i < 0 || p.params[i].Kind&want.Kind == 0 && p.params[i].Kind != def.KindVar && (p.params[i].Kind != def.KindTrait || want.Kind != def.KindSelector) {
		p.failAt(&e.token, "`%s` is no parameter that gives %s", e.text, aKind(want.Kind)).Note("Only the body of a macro has parameters.")
		return nil
	}
	n := p.newNode(e, def.OpParam, 0)
	n.N, n.Text = int32(i), e.text
	if want.List && !p.params[i].List {
		return def.New(def.OpList, n)
	}
	return n
}
