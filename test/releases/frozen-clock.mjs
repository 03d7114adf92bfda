// Loaded ahead of a server, so that two servers which are asked one after the other answer at the same moment.
Date.now = () => Number(process.env.FROZEN_AT);
