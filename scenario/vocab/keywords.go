package vocab

import (
	"fmt"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/lang"
)

// Keyword is a keyword ability, perhaps with its argument.
type Keyword struct {
	Text string
	def.Keyword
	argument  string // a number or mana
	qualified bool   // Text says what it is protection from, or which land it walks
}

// Keyword reads a keyword ability.
func (v *Vocabulary) Keyword(words []lang.Word) (Keyword, *lang.Error) {
	w := joined(words)
	if k, ok := def.KeywordNamed(w.Key); ok {
		return Keyword{Text: k.String(), Keyword: k}, nil
	}
	if land, ok := strings.CutSuffix(w.Key, "walk"); ok && def.SubtypeOf(land).Class() == def.LandType {
		return Keyword{Text: w.Key, Keyword: def.Keyword{Bit: def.Landwalk}, qualified: true}, nil
	}
	if name, from, ok := strings.Cut(w.Key, " from "); ok && guards[name] != 0 && v.protectable(from) {
		return Keyword{Text: w.Key, Keyword: def.Keyword{Bit: guards[name]}, qualified: true}, nil
	}
	if last := len(words) - 1; last > 0 {
		if k, ok := def.KeywordNamed(joined(words[:last]).Key); ok {
			return withArgument(k, words[last])
		}
	}
	known := def.KeywordNames()
	for color := range def.Colorless {
		known = append(known, "protection from "+color.String(), strings.ToLower(def.BasicLandNames[color])+"walk")
	}
	err := lang.Errorf(w.Span, "unknown keyword %q", w.Text)
	if hint := text.DidYouMean(w.Text, known); hint != "" {
		return Keyword{}, err.Note(hint)
	}
	return Keyword{}, err.Note("The keywords are " + strings.Join(def.KeywordNames(), ", ") + ".")
}

// guards are the keywords that are from some quality.
var guards = map[string]def.Keywords{"protection": def.Protection, "hexproof": def.HexproofFrom}

// withArgument reads the number or the mana that follows a keyword.
func withArgument(k def.Keyword, argument lang.Word) (Keyword, *lang.Error) {
	var takes def.Kind
	if params := def.Specs[k.Macro].Params; len(params) > 0 {
		takes = params[0].Kind
	}
	read := Keyword{Keyword: k}
	switch n, notNumber := lang.Number(argument); {
	case takes == def.KindAmount && notNumber == nil:
		read.argument = fmt.Sprint(n)
	case takes == def.KindCost && strings.HasPrefix(argument.Text, "{"):
		cost, err := def.ParseManaCost(argument.Text)
		if err != nil {
			return read, lang.Errorf(argument.Span, "%v", err)
		}
		read.argument = cost.String()
	case strings.HasPrefix(argument.Text, "{"):
		return read, lang.Errorf(argument.Span, "%s takes no cost", k)
	default:
		return read, lang.Errorf(argument.Span, "unknown keyword %q", k.String()+" "+argument.Text)
	}
	read.Text = k.String() + " " + read.argument
	return read, nil
}

// Holds reports whether the object has the keyword.
func (k Keyword) Holds(s *engine.State, db *engine.DB, o *engine.Object) bool {
	return engine.HasKeyword(s, db, o.Ref, k.Keyword, k.argument) && (!k.qualified || slices.ContainsFunc(engine.Keywords(s, db, o.Ref), func(have string) bool {
		return strings.EqualFold(strings.TrimSuffix(have, "s"), strings.TrimSuffix(k.Text, "s"))
	}))
}
