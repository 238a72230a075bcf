package cards

import (
	"errors"
	"fmt"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/internal/text"
)

// ErrUnknown is the cause of Lookup's error for a name that has no block.
var ErrUnknown = errors.New("unknown card")

// An Unplayable is a real card that has no block. As an error, it wraps ErrUnknown.
type Unplayable struct {
	Name    string
	Blocker string // what stops the compiler
}

func (u *Unplayable) Error() string {
	return fmt.Sprintf("%s is a real card, but it can't be played yet: %s\nTo write it yourself, start with: manaproof cards new %s",
		text.Quote(u.Name), u.Blocker, Key(u.Name))
}

func (u *Unplayable) Unwrap() error { return ErrUnknown }

// Unplayable returns the real card without a block that has this name, face name or slug.
func (p *Pool) Unplayable(name string) (*Unplayable, bool) {
	if p.locate(p.layers, name) != nil {
		return nil, false
	}
	return p.compiled.unplayable(Key(name))
}

// Lookup is Find for a card that is to be used. Its error is the block's faults, or else wraps ErrUnknown and says what may be meant.
func (p *Pool) Lookup(name string) (*Entry, error) {
	if e, ok := p.Find(name); ok && e.Card != nil {
		return e, nil
	}
	if err := p.WhyMissing(name); err != nil {
		return nil, err
	}
	return nil, p.unknown(name, "")
}

// WhyMissing returns Lookup's error if there is more to say of a name than that nobody knows it, and otherwise nil.
func (p *Pool) WhyMissing(name string) error {
	if e, ok := p.Find(name); ok {
		if e.Card != nil {
			return nil
		}
		return fmt.Errorf("the card %q doesn't load:\n%w", e.Name, e.Errors)
	}
	unread := ""
	for _, set := range p.Sets {
		for _, row := range set.Rows {
			if row.Kind == syntax.Refused && SameName(row.Name, name) {
				return fmt.Errorf("%w %q: it is REFUSED at %s:%d (%s)", ErrUnknown, name, row.File, row.Line, row.Detail)
			}
		}
		if len(set.Errors) > 0 {
			unread += "\nIt may be in a part of a file that can't be read:\n" + set.Errors[0].Error()
		}
	}
	if u, ok := p.Unplayable(name); ok {
		return fmt.Errorf("%w%s", u, unread)
	}
	if unread != "" {
		return p.unknown(name, unread)
	}
	return nil
}

func (p *Pool) unknown(name, more string) error {
	if nearest, ok := p.Nearest(name); ok {
		more = fmt.Sprintf(". Did you mean %q?%s", nearest, more)
	}
	return fmt.Errorf("%w %q%s", ErrUnknown, name, more)
}

// Nearest returns the name or face name that a misspelled one most likely means.
func (p *Pool) Nearest(name string) (string, bool) { return text.Nearest(name, p.NamesAndFaces()) }
