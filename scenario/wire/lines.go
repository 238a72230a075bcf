package wire

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
)

// MaxLine is the longest message, in bytes.
const MaxLine = 32 << 20

// Write writes one message as a line.
func Write[M Hello | Scenario | Reply](w io.Writer, message *M) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(message)
}

// Reader reads messages.
type Reader struct{ lines *bufio.Scanner }

// NewReader returns a Reader of r.
func NewReader(r io.Reader) Reader {
	lines := bufio.NewScanner(r)
	lines.Buffer(make([]byte, 64<<10), MaxLine)
	return Reader{lines}
}

// Read reads the next message, or returns io.EOF. A key that it doesn't know is an error, since a check would
// otherwise take a misspelled fact for one that is absent.
func Read[M Hello | Scenario | Reply](r Reader) (*M, error) {
	var line []byte
	for len(line) == 0 {
		if !r.lines.Scan() {
			if err := r.lines.Err(); errors.Is(err, bufio.ErrTooLong) {
				return nil, fmt.Errorf("a line is longer than %d MiB", MaxLine>>20)
			}
			return nil, io.EOF
		}
		line = bytes.TrimSpace(bytes.TrimPrefix(r.lines.Bytes(), []byte("\ufeff")))
	}
	message, decoder := new(M), json.NewDecoder(bytes.NewReader(line))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(message)
	if err == nil && decoder.InputOffset() < int64(len(line)) {
		err = errors.New("more follows the message")
	}
	if err != nil {
		return nil, fmt.Errorf("a line is no message of %s (%w): %.120q", Format, err, line)
	}
	return message, nil
}

// Check reports a reply that is not one to this scenario, or that leaves a checkpoint out.
func (r *Reply) Check(sc *Scenario) error {
	end := r.Ending.Step
	switch {
	case r.ID != sc.ID:
		return fmt.Errorf("its reply is to %q, not to %q", r.ID, sc.ID)
	case !slices.Contains(Endings, r.Ending.Kind):
		return fmt.Errorf("%q is no kind of ending", r.Ending.Kind)
	case end < 0 || end > len(sc.Steps):
		return fmt.Errorf("it ended at step %d of %d", end, len(sc.Steps))
	case r.Ending.Kind == Finished:
		end = len(sc.Steps)
	}
	rest := r.Checkpoints
	for i, s := range sc.Steps[:end] {
		if s.Do != Observe && s.Do != Try {
			continue
		}
		if len(rest) == 0 || rest[0].Step != i {
			return fmt.Errorf("its reply lacks the checkpoint of step %d", i)
		}
		if t := rest[0].Trial; (s.Do == Try) != (t != nil && t.Allowed != nil) {
			return fmt.Errorf(`step %d is "%s", and a checkpoint says what is allowed for a "try" and no other`, i, s.Do)
		}
		rest = rest[1:]
	}
	if len(rest) > 0 {
		return fmt.Errorf("its reply has a checkpoint for step %d, where none is due", rest[0].Step)
	}
	return nil
}
