import { parentPort, workerData } from "node:worker_threads";
import { loadModels } from "../models/load.ts";
import { serveLane } from "../pool/lane.ts";

if (parentPort) serveLane(parentPort, loadModels(workerData));
