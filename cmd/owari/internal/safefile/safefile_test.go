package safefile

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

func holds(t *testing.T, name, want string) {
	t.Helper()
	if got, err := os.ReadFile(name); string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", name, got, err, want)
	}
}

func TestAFailureLeavesAllAsItWas(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := Write(File{Name: "a", Data: []byte("old")}); err != nil {
		t.Fatal(err)
	}
	if err := Write(File{Name: "a", Data: []byte("new")}, File{Name: filepath.Join("missing", "b"), Data: nil}); err == nil {
		t.Error("wrote into a missing folder")
	}
	holds(t, "a", "old")
	if left, err := os.ReadDir("."); Check(File{Name: "c"}) != nil || len(left) != 1 {
		t.Errorf("the folder holds %v (%v)", left, err)
	}
}

func TestALinkIsWrittenThrough(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("a", nil, 0o600); err != nil || os.Symlink("a", "link") != nil {
		t.Skip("needs symbolic links")
	}
	if err := Write(File{Name: "link", Data: []byte("new")}); err != nil {
		t.Fatal(err)
	}
	holds(t, "a", "new")
}

func TestWriteNewNeverOverwrites(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, want := range []string{"a.png", "a-2.png", "a-3.png"} {
		if got, err := WriteNew(File{Name: "a.png", Data: []byte(want)}); got != want {
			t.Errorf("took %q (%v), want %s", got, err, want)
		}
	}
	holds(t, "a.png", "a.png")
	holds(t, "a-3.png", "a-3.png")
}

func TestAPrivateFileStaysPrivate(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs the modes of Unix")
	}
	t.Chdir(t.TempDir())
	if err := errors.Join(os.WriteFile("a", nil, 0o600), Write(File{Name: "a", Data: []byte("new")})); err != nil {
		t.Fatal(err)
	}
	if info, err := os.Stat("a"); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("got %v (%v)", info, err)
	}
}

func TestAppendKeepsTheOldBytesAndTheNew(t *testing.T) {
	name := filepath.Join(t.TempDir(), "kept.csv")
	for _, row := range []string{"first\n", "second\n"} {
		if err := Append(File{Name: name, Data: []byte(row)}); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(name); string(got) != "first\nsecond\n" {
		t.Errorf("the file holds %q (%v)", got, err)
	}
}
