"""Measures the figures in docs/performance.md, as Markdown: run.py [gifs|video|class_sets|grading|other_work]...

Needs Linux or macOS, a release build, ffmpeg, chromium, and `pip install matplotlib pillow`.
gifsicle and Manim are optional.
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from hand_ins import write_hand_ins

HERE = Path(__file__).resolve().parent
HANOI = str(HERE.parents[1] / "target/release/hanoi")
RUNS = 5
MANIM_RUNS = 3
MANIM = "manim -qh --fps 50 --disable_caching"
MANIM_GAME = "-n 4 --size 1920x1080 --fps 50"
STUDENTS = 120
HAND_INS = 500
SIZES = range(1, 7)
SUBMISSION = """def hanoi(n, source, target, spare):
    if n > 0:
        hanoi(n - 1, source, {first})
        print("Move disc", n, "from", source, "to", target)
        hanoi(n - 1, spare, target, source)

hanoi(int(input("How many discs? ")), "A", "C", "B")
"""


@dataclass
class Cost:
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.3f} s | {self.megabytes:.0f} MB"


def measure(command: list[str], runs: int = RUNS, times_itself: bool = False) -> Cost:
    """The median time, and the most memory."""
    times, peak = [], 0.0
    for _ in range(runs):
        began = time.perf_counter()
        output = subprocess.PIPE if times_itself else subprocess.DEVNULL
        with subprocess.Popen(command, stdout=output, stderr=subprocess.DEVNULL) as child:
            _, status, usage = os.wait4(child.pid, 0)
            times.append(float(child.stdout.read()) if child.stdout else time.perf_counter() - began)
        # `check` exits with 1 for a list that is not a solution.
        if os.waitstatus_to_exitcode(status) not in (0, int("check" in command)):
            sys.exit(f"{command} failed")
        peak = max(peak, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))
    return Cost(statistics.median(times), peak)


def hanoi(line: str) -> Cost:
    return measure([HANOI, *line.split()])


def save(line: str, name: str) -> None:
    with open(name, "wb") as file:
        subprocess.run([HANOI, *line.split()], stdout=file, stderr=subprocess.DEVNULL, check=True)


def gifs() -> None:
    print("| GIF at 960×540 | Drawn by | Time | Peak memory | hanoi is | Size |\n|---|---|---|---|---|---|")
    for discs, steps in [(10, 1), (6, 12)]:
        flags = f"animate -n {discs} --steps {steps} -o out.gif"
        ours, size = hanoi(flags), os.path.getsize("out.gif")
        over = ""
        if shutil.which("gifsicle"):
            subprocess.run(["gifsicle", "-O3", "--no-conserve-memory", "out.gif", "-o", "small.gif"], check=True)
            over = f", {size / os.path.getsize('small.gif'):.2f}× `gifsicle -O3`"
        print(f"| {discs} discs, `--steps {steps}` | hanoi | {ours} | | {size / 1e6:.2f} MB{over} |")
        for look in ["triangle", "cards"]:
            cost = hanoi(f"{flags} --look {look}")
            print(f"| | hanoi, {look} look | {cost} | {cost.seconds / ours.seconds:.1f}× the pegs look's time | |")
        for peer, runs in [("pillow", RUNS), ("matplotlib", 1)]:
            command = [sys.executable, str(HERE / "peers.py"), peer, str(discs), str(steps), "out.gif"]
            cost = measure(command, runs, times_itself=True)
            faster = f"{cost.seconds / ours.seconds:.0f}× faster"
            print(f"| | {peer} | {cost} | {faster} | {os.path.getsize('out.gif') / 1e6:.2f} MB |")
    print(f"| 10 discs, `--steps 10` | hanoi | {hanoi('animate -n 10 --steps 10 -o out.gif')} | | |")


def video() -> None:
    """x264 is given our video's frames, already drawn and decoded, so its time has no drawing in it."""
    print("\n| Video | Made by | Time | Peak memory | hanoi is | Size |\n|---|---|---|---|---|---|")
    for flags in [MANIM_GAME, "-n 4", "-n 7"]:
        ours, size = hanoi(f"animate {flags} -o ours.mp4"), os.path.getsize("ours.mp4")
        ffmpeg = "ffmpeg -y -loglevel error"
        subprocess.run(f"{ffmpeg} -i ours.mp4 frames.y4m".split(), check=True)
        x264 = measure(f"{ffmpeg} -i frames.y4m -c:v libx264 -preset veryfast x264.mp4".split())
        os.remove("frames.y4m")
        peers = [("x264", x264, Path("x264.mp4"))]
        if flags == MANIM_GAME and shutil.which("manim"):
            cost = measure([*MANIM.split(), str(HERE / "manim_game.py")], MANIM_RUNS)
            peers.append(("Manim", cost, next(Path("media").rglob("FourDiscs.mp4"))))
        print(f"| `{flags}` | hanoi | {ours} | | {size / 1e6:.2f} MB, {size / os.path.getsize('x264.mp4'):.2f}× x264 |")
        for peer, cost, file in peers:
            faster = f"{cost.seconds / ours.seconds:.0f}× faster"
            print(f"| | {peer} | {cost} | {faster} | {file.stat().st_size / 1e6:.2f} MB |")


def class_sets() -> None:
    print("\n| Named sheets and keys as PDF | Time | Peak memory | Sheets, key | Through Chromium | hanoi is |")
    print("|---|---|---|---|---|---|")
    sets = [*((30, level) for level in ["primary", "secondary", "programming", "university"]), (500, "secondary")]
    for count, level in sets:
        names = ("".join(chr(ord("a") + int(digit)) for digit in f"{index:03}") for index in range(count))
        Path("class.txt").write_text("".join(f"Pupil{name} Example\n" for name in names))
        line = f"worksheet --level {level} --roster class.txt -o set.pdf"
        ours = hanoi(line)
        sizes = ", ".join(f"{os.path.getsize(name) / 1e6:.2f}" for name in ["set.pdf", "set-key.pdf"])
        beside = "|"
        if count == 30:
            printed = hanoi(f"{line} --browser chromium").seconds
            beside = f"{printed:.1f} s | {printed / ours.seconds:.0f}× faster"
        print(f"| {count}, {level} | {ours} | {sizes} MB | {beside} |")


def grading() -> None:
    """The two take turns, since the machine's speed drifts."""
    files = [Path(f"students/{index}/hanoi.py") for index in range(STUDENTS)]
    for index, file in enumerate(files):
        file.parent.mkdir(parents=True)
        file.write_text(SUBMISSION.format(first="spare, target" if index % 3 else "target, spare"))

    def run_each_size(file: Path) -> None:
        for size in SIZES:
            subprocess.run([sys.executable, file], input=f"{size}\n", text=True, stdout=subprocess.DEVNULL, check=True)

    plain, graded = [], []
    for turn in range(RUNS):
        began = time.perf_counter()
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            list(pool.map(run_each_size, files))
        plain.append(time.perf_counter() - began)
        command = [HANOI, "grade", "students", "--command", f"{sys.executable} {{file}}", "-o", f"marks-{turn}"]
        graded.append(measure(command, runs=1).seconds)
    ours, theirs = statistics.median(graded), statistics.median(plain)
    print("\n| Python programs | Only running them | `grade` | Ratio |\n|---|---|---|---|")
    print(f"| {STUDENTS}, at {len(SIZES)} sizes | {theirs:.2f} s | {ours:.2f} s | {ours / theirs:.2f} |")


def homework() -> None:
    print(
        f"\n| Homework | A file for 30 | Making it | Marking {HAND_INS} hand-ins | Its memory |\n|---|---|---|---|---|"
    )
    for flags in ["--level primary", "--level secondary", "--level programming", "--level primary --game patience"]:
        making = measure([HANOI, "homework", *flags.split(), "-o", "homework.html"])
        write_hand_ins(Path("homework-key.html"), HAND_INS, Path("hand-ins"))
        marking = hanoi("grade hand-ins --key homework-key.html -o homework-marks")
        kilobytes = Path("homework.html").stat().st_size / 1000
        print(f"| `{flags}` | {kilobytes:.0f} KB | {making.seconds:.2f} s | {marking} |")


def other_work() -> None:
    print("\n| Command | Time | Peak memory |\n|---|---|---|")
    lists = [("19", "text"), *(("20", kind) for kind in ["pairs", "book", "csv", "text", "json"])]
    for discs, kind in lists:
        save(f"solve -n {discs} --format {kind}", f"{discs}-discs.{kind}")
    Path("500-files").mkdir()
    save("solve -n 5", "five.txt")
    moves = Path("five.txt").read_text().splitlines()
    for index in range(500):
        detour = ["0. Move disc 1 from A to B", "0. Move disc 1 from B to A"] * (index % 3)
        Path(f"500-files/{index}.txt").write_text("\n".join(detour + moves))
    for size in [1, 30]:
        Path(f"class-of-{size}").mkdir()
        for index in range(size):
            Path(f"class-of-{size}/{index}.txt").write_text("A B\nA C\n" + "B C\nC B\n" * (index + 2))
    for line in [
        "solve -n 20 --format pairs",
        "solve -n 25 --format pairs",
        "solve --game patience --start 2,10,9/7,4,3/8,6,5",
        "solve --pegs 4 --start 12,9,1/11,8,2/10,7,3/6,5,4",
        "deal --par 15..25",
        "census",
        *(f"check {discs}-discs.{kind}" for discs, kind in lists),
        "check 500-files -n 5 --goal C",
        *(f"check class-of-{size} -n 12 --pegs 4 --goal D" for size in [1, 30]),
        "frames -n 10 --format png -o frames",
        "animate -n 64 --range 1000000..1000010 -o out.gif",
        *(f"lesson --game {game}" for game in ["towers", "trilogic", "patience"]),
    ]:
        print(f"| `{line}` | {hanoi(line)} |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        tables = {table.__name__: table for table in [gifs, video, class_sets, grading, homework, other_work]}
        for name in sys.argv[1:] or tables:
            tables[name]()
