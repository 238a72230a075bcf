package deck

import (
	"encoding/xml"
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/manaproof/manaproof/internal/text"
)

// readXML reads MTGO's .dek and Cockatrice's .cod files.
func (b *builder) readXML(content string) {
	decoder := xml.NewDecoder(strings.NewReader(content))
	// The text is already decoded, whatever encoding its declaration names.
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	zone, seenRoot := mainDeck, false
	for !b.stopped() {
		line, _ := decoder.InputPos()
		token, err := decoder.Token()
		if element, ok := token.(xml.StartElement); ok {
			switch name := strings.ToLower(element.Name.Local); {
			case !seenRoot && name != "deck" && name != "cockatrice_deck":
				b.fail(line, "<%s> starts neither an MTGO nor a Cockatrice deck", element.Name.Local)
				return
			case name == "deckname":
				err = decoder.DecodeElement(&b.deck.Name, &element)
			case name == "bannercard":
				err = decoder.DecodeElement(&b.banner, &element)
			case name == "zone":
				zone = b.cockatriceZone(attribute(element, "name"), line)
			case name == "card":
				if e, ok := b.add(zone, attribute(element, "number"), attribute(element, "name"), line); ok && zone == commander {
					b.deck.Commanders = append(b.deck.Commanders, e)
				}
			case name == "cards":
				b.add(b.mtgoZone(attribute(element, "sideboard"), line), attribute(element, "quantity"), attribute(element, "name"), line)
			}
			seenRoot = true
		}
		if err != nil {
			if !errors.Is(err, io.EOF) {
				line, _ = decoder.InputPos()
				b.fail(line, "the deck's XML is damaged: %w", err)
			}
			return
		}
	}
}

func (b *builder) cockatriceZone(name string, line int) section {
	if strings.EqualFold(name, "tokens") {
		return notInDeck
	}
	zone, ok := heading(wordsOf(name))
	if !ok || zone == metadata || zone == companion {
		b.fail(line, `unknown zone %q: expected "main", "side" or "tokens"`, name)
	}
	return zone
}

func (b *builder) mtgoZone(inSideboard string, line int) section {
	yes, err := strconv.ParseBool(inSideboard)
	if err != nil && inSideboard != "" {
		b.fail(line, `Sideboard must be "true" or "false", not %q`, inSideboard)
	}
	if yes {
		return sideboard
	}
	return mainDeck
}

func attribute(element xml.StartElement, name string) string {
	for _, a := range element.Attr {
		if strings.EqualFold(a.Name.Local, name) {
			return text.Plain(a.Value)
		}
	}
	return ""
}
