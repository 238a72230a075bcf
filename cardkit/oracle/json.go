package oracle

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/manaproof/manaproof/internal/diag"
)

const expectedFormats = "An extract is a Scryfall array or list of cards, or an MTGJSON set file."

// An envelope is any object at the top of a file: a Scryfall card, list or error, or an MTGJSON set.
type envelope struct {
	scryfallCard
	Details string          `json:"details"`
	HasMore bool            `json:"has_more"`
	Data    json.RawMessage `json:"data"`
	Cards   []mtgjsonCard   `json:"cards"` // a set saved without its "data" wrapper
}

// parse takes every top-level value, so that pages saved one after another and JSON Lines both work.
func (e *Extract) parse(content string) error {
	decoder := json.NewDecoder(strings.NewReader(content))
	for {
		rest := strings.TrimLeft(content[decoder.InputOffset():], " \t\n")
		if rest == "" {
			return nil
		}
		start := len(content) - len(rest)
		if err := e.parseValue(decoder, rest[0] == '['); err != nil {
			return e.locate(err, content, start)
		}
	}
}

func (e *Extract) parseValue(decoder *json.Decoder, isArray bool) error {
	var cards []scryfallCard
	if isArray {
		if err := decoder.Decode(&cards); err != nil {
			return err
		}
		return e.addScryfall(cards...)
	}
	var top envelope
	if err := decoder.Decode(&top); err != nil {
		return err
	}
	switch {
	case top.Object == "error":
		return fmt.Errorf("this is an error from Scryfall: %s", top.Details)
	case top.Cards != nil:
		return e.addMTGJSON(top.Cards)
	case len(top.Data) == 0:
		return e.addScryfall(top.scryfallCard)
	case top.Data[0] == '[':
		e.Partial = top.HasMore
		if err := json.Unmarshal(top.Data, &cards); err != nil {
			return err
		}
		return e.addScryfall(cards...)
	}
	var set struct {
		Cards []mtgjsonCard `json:"cards"`
	}
	if err := json.Unmarshal(top.Data, &set); err != nil {
		return err
	}
	return e.addMTGJSON(set.Cards)
}

// locate words an error in the top-level value that begins at offset start.
func (e *Extract) locate(err error, content string, start int) error {
	lineAt := func(offset int) int { return 1 + strings.Count(content[:offset], "\n") }
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return diag.New(e.File, lineAt(len(content)), "the JSON is cut off")
	}
	if _, ok := errors.AsType[*json.SyntaxError](err); ok {
		// A decoder that has read earlier values miscounts; Unmarshal gives the offset within this one.
		if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(content[start:]), new(json.RawMessage))); ok {
			start += max(int(syntax.Offset)-1, 0)
		}
		return diag.New(e.File, lineAt(start), "not valid JSON: %w", err).Note(expectedFormats)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		place := "in place of cards"
		if wrong.Field != "" {
			place = fmt.Sprintf("in the field %q", wrong.Field[strings.LastIndexByte(wrong.Field, '.')+1:])
		}
		err = fmt.Errorf("unexpected %s %s", wrong.Value, place)
	}
	return diag.New(e.File, 0, "%w", err).Note(expectedFormats)
}
