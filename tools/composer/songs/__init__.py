"""The music. Every song is in a mode of C major, so songs and effects agree where they overlap."""

from tools.composer.songs import (
    basement,
    boss,
    ending,
    freezer,
    goods_in,
    sorting_hall,
    title,
    vault,
)

SONGS = {
    "title": title.SONG,
    "goods-in": goods_in.SONG,
    "sorting-hall": sorting_hall.SONG,
    "freezer": freezer.SONG,
    "basement": basement.SONG,
    "vault": vault.SONG,
    "boss": boss.SONG,
    "ending": ending.SONG,
}
