#pragma once

#include "engine/world/Level.h"

#include <QStringList>

/// Carries changes between a level's raw lines and an editor's blocks of text. There is a block for each line, and one
/// more, empty, after a final line end.
namespace diorama {

using Lines = ChunkedList<TextLine>;

std::size_t blockCountOf(const Lines& lines);
/// What an editor shows for a line: no line end, no byte order mark, and nothing that would start another block.
QString blockText(const Lines& lines, std::size_t index);
/// Makes `lines` match an editor in which the `removed` blocks from `first` gave way to `blocks`. Lines whose text did
/// not change keep their bytes and ids, lines that were changed in place keep their ids, and new ones end as the
/// file's lines do.
void replaceBlocks(Lines& lines, std::size_t first, std::size_t removed, QStringList blocks);

} // namespace diorama
