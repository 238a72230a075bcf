package protocol

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"github.com/manaproof/manaproof/internal/text"
)

// MaxCommand is the longest line that a client may send, in bytes.
const MaxCommand = 64 << 10

// ErrLongLine is the error for a line longer than MaxCommand.
var ErrLongLine = fmt.Errorf("a line holds at most %d bytes", MaxCommand)

// Commands reads a client's lines.
type Commands struct{ r *bufio.Reader }

// NewCommands reads from r.
func NewCommands(r io.Reader) *Commands {
	return &Commands{bufio.NewReaderSize(text.NewReader(r), MaxCommand)}
}

// Next returns the next line, or io.EOF after the last. After ErrLongLine that line is gone, and reading can go on.
func (c *Commands) Next() (string, error) {
	line, long, err := c.r.ReadLine()
	if !long {
		return string(line), err
	}
	for long && err == nil {
		_, long, err = c.r.ReadLine()
	}
	return "", ErrLongLine
}

// Command is a client's line. Its Verb is in lower case, and empty for a blank line.
type Command struct {
	Verb string
	Args []string
}

// ParseCommand splits a line at its spaces. Double quotes hold a word with spaces together, and have no escapes.
func ParseCommand(line string) (c Command, err error) {
	var words []string
	var word strings.Builder
	quoted, open := false, false
	for _, r := range line + " " {
		switch {
		case text.IsQuote(r):
			quoted, open = !quoted, true
		case quoted || !unicode.IsSpace(r):
			word.WriteRune(r)
			open = true
		case open:
			words, open = append(words, word.String()), false
			word.Reset()
		}
	}
	if quoted {
		return c, errors.New("a closing quote is missing")
	}
	if len(words) > 0 {
		c = Command{text.Fold(words[0]), words[1:]}
	}
	return c, nil
}

// Answer reads the arguments of "choose" or "series": the Request's number, and then indexes of its options.
func (c Command) Answer() (number int, picks []int, err error) {
	for _, word := range c.Args {
		n, err := strconv.Atoi(word)
		if err != nil {
			return 0, nil, fmt.Errorf("%.40q is no number", word)
		}
		picks = append(picks, n)
	}
	if len(picks) == 0 {
		return 0, nil, fmt.Errorf("%s takes the Request's number, and then the indexes of options", c.Verb)
	}
	return picks[0], picks[1:], nil
}

// Choose is the line that answers a Request.
func Choose(number int, picks []int) string {
	line := "choose " + strconv.Itoa(number)
	for _, pick := range picks {
		line += " " + strconv.Itoa(pick)
	}
	return line + "\n"
}
