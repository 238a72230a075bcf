package feature

import (
	"iter"
	"slices"
	"strings"
	"unicode"

	"github.com/manaproof/manaproof/internal/text"
)

// The tags that have a meaning.
const (
	provesTag    = "@proves:"
	ruleTag      = "@cr:"
	knownBugTag  = "@known-bug"
	generatedTag = "@generated"
)

// canonicalTag is the spelling under which tags are compared.
func canonicalTag(tag string) string {
	tag = text.Fold(tag)
	if name, ok := strings.CutPrefix(tag, provesTag); ok {
		return provesTag + text.Slug(name)
	}
	return tag
}

// MayProve yields what follows each @proves: in a feature's text, which it doesn't parse: a tag's value, or only a comment's.
func MayProve(content string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for rest := content; ; {
			at := strings.IndexByte(rest, '@')
			if at < 0 {
				return
			}
			var line string
			line, rest, _ = strings.Cut(rest[at:], "\n")
			for tag := range strings.SplitSeq(text.Fold(line), "@") {
				tag, _, _ = strings.Cut(tag, " ")
				if name, ok := strings.CutPrefix(tag, provesTag[1:]); ok && !yield(name) {
					return
				}
			}
		}
	}
}

func (b *builder) addTag(s *Scenario, tag Mark) {
	name := canonicalTag(tag.Value)
	if slices.Contains(s.Tags, name) {
		return
	}
	if len(s.Tags) == maxTags {
		b.fault(tag.Line, "too many tags: the limit is %d for a scenario", maxTags)
		return
	}
	s.Tags = append(s.Tags, name)
	written := tag.Value
	s.Written = append(s.Written, written)
	_, tag.Value, _ = strings.Cut(name, ":")
	switch {
	case strings.Contains(written, "<") && s.Row == nil:
		b.fault(tag.Line, "%s has no value: this scenario has no Examples", written).Mark(written)
	case name == knownBugTag:
		s.KnownBug = true
	case name == generatedTag:
		s.Generated = true
	case strings.HasPrefix(name, provesTag) && tag.Value != "":
		s.Proves = append(s.Proves, tag)
	case strings.HasPrefix(name, ruleTag) && isRuleNumber(tag.Value):
		s.Cites = append(s.Cites, tag)
	default:
		if meant := nearTag(name); meant != "" {
			b.fault(tag.Line, "the tag %s would mean nothing", written).Mark(written).Note("Write it like %s", meant)
		}
	}
}

// isRuleNumber accepts 704, 704.5 and 704.5g.
func isRuleNumber(s string) bool {
	const digits = "0123456789"
	chapter, rule, dotted := strings.Cut(s, ".")
	letters := strings.TrimLeft(rule, digits)
	return len(chapter) == 3 && strings.Trim(chapter, digits) == "" &&
		(!dotted || letters != rule && len(letters) <= 2 && strings.Trim(letters, "abcdefghijklmnopqrstuvwxyz") == "")
}

// nearTag returns an example of the meaningful tag that name nearly is, or "" for a tag of the user's own.
func nearTag(name string) string {
	notLetter := func(r rune) bool { return !unicode.IsLetter(r) }
	words := strings.FieldsFunc(name, notLetter)
	if len(words) == 0 {
		return ""
	}
	head, _, valued := strings.Cut(name[1:], ":")
	letters := strings.Join(strings.FieldsFunc(head, notLetter), "")
	hasNumber := strings.ContainsAny(name, "0123456789")
	switch {
	case words[0] == "proves" || words[0] == "prove" || valued && (oneSlipApart(letters, "proves") || letters == "proof" || letters == "proven"):
		return provesTag + "giant-growth"
	case words[0] == "cr" && (valued || hasNumber || len(words) == 1) || oneSlipApart(letters, "cr") && isRuleNumber(name[strings.IndexByte(name, ':')+1:]) && strings.Contains(name, "."):
		return ruleTag + "608.2b"
	case oneSlipApart(letters, "knownbug") || strings.HasPrefix(letters, "knownbug"):
		return knownBugTag
	case oneSlipApart(letters, "generated"):
		return generatedTag
	}
	return ""
}
