"""An ELMo model with random weights, in the published files' layout."""

from pathlib import Path
from typing import Any

import h5py
import numpy as np

from hgcn.encoders.elmo_files import ElmoFiles
from hgcn.runtime.files import write_json


def elmo_options(*, filters: list[int], cells: int, width: int) -> dict[str, Any]:
    characters = {
        "activation": "relu",
        "filters": [[span, count] for span, count in enumerate(filters, 1)],
        "n_highway": 2,
        "embedding": {"dim": 16},
        "n_characters": 262,
        "max_characters_per_token": 50,
    }
    lstm = {"dim": cells, "projection_dim": width, "n_layers": 2, "cell_clip": 3, "proj_clip": 3}
    return {"char_cnn": characters, "lstm": {**lstm, "use_skip_connections": True}}


FULL_SIZE = elmo_options(filters=[32, 32, 64, 128, 256, 512, 1024], cells=4096, width=512)


def write_random_elmo(folder: Path, options: dict[str, Any]) -> ElmoFiles:
    characters, lstm = options["char_cnn"], options["lstm"]
    embedding, cells, width = characters["embedding"]["dim"], lstm["dim"], lstm["projection_dim"]
    filters = sum(count for _, count in characters["filters"])
    shapes: dict[str, tuple[int, ...]] = {
        "char_embed": (characters["n_characters"] - 1, embedding),
        "CNN_proj/W_proj": (filters, width),
        "CNN_proj/b_proj": (width,),
    }
    for i, (span, count) in enumerate(characters["filters"]):
        shapes |= {f"CNN/W_cnn_{i}": (1, span, embedding, count), f"CNN/b_cnn_{i}": (count,)}
    for i in range(characters["n_highway"]):
        for part in ("carry", "transform"):
            shapes[f"CNN_high_{i}/W_{part}"] = (filters, filters)
            shapes[f"CNN_high_{i}/b_{part}"] = (filters,)
    for direction in (0, 1):
        for layer in range(lstm["n_layers"]):
            cell = f"RNN_{direction}/RNN/MultiRNNCell/Cell{layer}/LSTMCell"
            shapes[f"{cell}/W_0"] = (2 * width, 4 * cells)
            shapes[f"{cell}/B"] = (4 * cells,)
            shapes[f"{cell}/W_P_0"] = (cells, width)

    files, random = (
        ElmoFiles(folder / "options.json", folder / "weights.hdf5"),
        np.random.default_rng(0),
    )
    write_json(files.options, options)
    with h5py.File(files.weights, "w") as file:
        for name, shape in shapes.items():
            scale = 1 if name == "char_embed" else np.prod(shape[:-1] or (100,)) ** -0.5
            file[name] = (scale * random.standard_normal(shape)).astype(np.float32)
    return files
