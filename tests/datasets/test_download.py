import io
import json
import tarfile
import threading
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import gdown
import pytest

from text2sql.datasets import archives, datasets, download, downloading, splits_present
from text2sql.errors import Text2SQLError

QUESTIONS = json.dumps([{"db_id": "pets", "question": "Who?", "query": "SELECT 1"}])


class Handler(SimpleHTTPRequestHandler):
    def send_header(self, keyword, value):
        if keyword == "Content-Length" and "cut" in self.path:
            value = str(int(value) + 100)
        super().send_header(keyword, value)


def zipped(*names):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in names:
            archive.writestr(name, QUESTIONS)
    return buffer.getvalue()


def tarred(name, kind=tarfile.REGTYPE):
    buffer, member = io.BytesIO(), tarfile.TarInfo(name)
    member.type, member.linkname = kind, "elsewhere"
    with tarfile.open(fileobj=buffer, mode="w:bz2") as archive:
        archive.addfile(member, io.BytesIO())
    return buffer.getvalue()


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def serve(tmp_path, monkeypatch):
    """Point a dataset at files on a local server. A content of None is not found there."""
    site = tmp_path / "site"
    site.mkdir()
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=site))
    threading.Thread(target=server.serve_forever, args=(0.01,)).start()
    monkeypatch.setenv("no_proxy", "127.0.0.1")

    def publish(dataset, files):
        for name, content in files.items():
            if content is not None:
                (site / name).write_bytes(content)
        addresses = [f"http://127.0.0.1:{server.server_port}/{name}?download=1" for name in files]
        monkeypatch.setattr(datasets[dataset], "addresses", tuple(addresses))

    yield publish
    server.shutdown()
    server.server_close()


def tree(folder):
    return sorted(file.relative_to(folder).as_posix() for file in folder.rglob("*.*"))


@pytest.mark.parametrize(
    ("dataset", "top", "file"),
    [
        ("spider", "spider_data/", "dev.json"),
        ("sparc", "", "dev.json"),
        ("cosql", "cosql_dataset/", "sql_state_tracking/cosql_dev.json"),
    ],
)
def test_an_archive_loses_its_top_folder(serve, data, caplog, dataset, top, file):
    serve(dataset, {"uc": zipped(f"__MACOSX/{file}", top + file, f"{top}database/a/a.sqlite")})
    assert download(dataset, data) == data / dataset
    assert tree(data) == sorted([f"{dataset}/{file}", f"{dataset}/database/a/a.sqlite"])
    assert "lacks these splits: train" in caplog.text


def test_single_files_arrive_together_or_not_at_all(serve, data):
    serve("spider_syn", {"train_spider.json": QUESTIONS.encode(), "dev.json": None})
    with pytest.raises(Text2SQLError, match=r"404.*download spider_syn --from FILE"):
        download("spider_syn", data)
    assert list(data.iterdir()) == []
    serve("spider_syn", {"train_spider.json": QUESTIONS.encode(), "dev.json": QUESTIONS.encode()})
    download("spider_syn", data)
    assert splits_present("spider_syn", data) == ["train", "dev"]


@pytest.mark.parametrize(
    ("listed", "fetched"),
    [
        (["char_emb.txt", "dev.json", "old/dev.json", "database/a/a.json"], ["dev.json"]),
        (["char_emb.txt", "full.zip"], ["full.zip"]),
    ],
)
def test_a_drive_folder_gives_only_the_files_that_are_read(monkeypatch, data, listed, fetched):
    asked = []

    def fetch(address, file):
        asked.append(address.partition("?id=")[2])
        file.write_bytes(zipped("full/dev.json") if file.suffix == ".zip" else QUESTIONS.encode())

    listing = [SimpleNamespace(id=path, path=path) for path in listed]
    monkeypatch.setattr(gdown, "download_folder", lambda *_, **__: listing)
    monkeypatch.setattr(downloading, "_fetch", fetch)
    download("cspider", data)
    assert (asked, tree(data)) == (fetched, ["cspider/dev.json"])


@pytest.mark.parametrize("content", [zipped("data/dev.json"), tarred("data/dev.json")], ids=[0, 1])
def test_a_given_archive_fills_an_empty_folder_but_never_replaces_data(tmp_path, data, content):
    (tmp_path / "archive").write_bytes(content)
    (data / "spider").mkdir(parents=True)
    file = download("spider", data, tmp_path / "archive") / "dev.json"
    file.write_text("mine")
    with pytest.raises(Text2SQLError, match="already holds data"):
        download("spider", data, tmp_path / "archive")
    assert file.read_text() == "mine"


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.zip", b"\n<!DOCTYPE html><title>Quota exceeded</title>", "is a web page"),
        ("a.zip", zipped("dev.json")[:-30], "not a whole zip or tar"),
        ("a.zip", zipped("dev.json").replace(b"Who", b"Why"), "Cannot unpack"),
        ("cut.zip", zipped("dev.json"), "Cannot download"),
        ("dev.json", QUESTIONS[:-5].encode(), "broken JSON"),
        ("a.zip", zipped("notes.txt"), "This is not spider"),
        ("a.zip", zipped("dev.json", "../../escaped.json"), "unsafe"),
        ("a.zip", zipped("dev.json", "..\\..\\escaped.json"), "unsafe"),
        ("a.tar.bz2", tarred("dev.json", tarfile.SYMTYPE), "unsafe"),
    ],
    ids=range(9),
)
def test_a_bad_download_is_refused_and_leaves_nothing(serve, data, name, content, message):
    serve("spider", {name: content})
    with pytest.raises(Text2SQLError, match=message):
        download("spider", data)
    assert list(data.iterdir()) == []


def test_an_absolute_path_in_an_archive_is_refused(tmp_path, data):
    (tmp_path / "a.zip").write_bytes(zipped("dev.json", str(tmp_path / "escaped.json")))
    with pytest.raises(Text2SQLError, match="unsafe"):
        download("spider", data, tmp_path / "a.zip")
    assert tree(tmp_path) == ["a.zip"]


def test_absurd_sizes_are_refused(serve, tmp_path, data, monkeypatch):
    monkeypatch.setattr(archives, "MAX_BYTES", 10)
    serve("spider", {"a.zip": zipped("dev.json")})
    with pytest.raises(Text2SQLError, match="is over"):
        download("spider", data)
    with pytest.raises(Text2SQLError, match="unpacks to over"):
        download("spider", data, tmp_path / "site/a.zip")


@pytest.mark.parametrize(
    ("name", "message"),
    [("demo", "needs no download"), ("sparq", "Did you mean 'sparc'"), ("spider", "is not a file")],
)
def test_mistakes_are_explained(tmp_path, data, name, message):
    with pytest.raises(Text2SQLError, match=message):
        download(name, data, tmp_path / "missing.zip")
